"""The parts of facts that are not plain values, to and from JSON. This is a stored format."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from jousting import events
from jousting.dice import Throw
from jousting.questions import Answer, Verdict
from jousting.tilt import Entry
from tournament.brackets.pairing import Origin, Pairing, Source, Vacancy


@dataclass(frozen=True)
class Codec:
    encode: Callable[[Any], Any]
    decode: Callable[[Any], Any]

    def each(self) -> "Codec":
        """For a tuple of these, in which None stays None."""
        return Codec(
            lambda values: [value and self.encode(value) for value in values],
            lambda stored: tuple(value and self.decode(value) for value in stored),
        )


def _encode_answer(answer: Answer) -> dict[str, Any]:
    match answer:
        case Throw(total, faces, at_table):
            return {"total": total, "faces": list(faces), "at_table": at_table}
        case Verdict(winner, damage, out):
            return {"winner": winner, "damage": list(damage), "out": list(out)}
    return {"option": answer}


def _decode_answer(stored: dict[str, Any]) -> Answer:
    if "total" in stored:
        return Throw(stored["total"], tuple(stored["faces"]), stored["at_table"])
    if "winner" in stored:
        return Verdict(stored["winner"], tuple(stored["damage"]), tuple(stored["out"]))
    return str(stored["option"])


def _encode_entry(entry: Entry) -> dict[str, Any]:
    return {"stats": entry.stats, "hp": entry.hp, "luck": entry.luck, "modifier": entry.modifier}


def _encode_pairing(pairing: Pairing) -> dict[str, Any]:
    return {
        "section": pairing.section,
        "round": pairing.round,
        "stage": pairing.stage,
        "sources": [[str(source.origin), source.number, source.pool] for source in pairing.sources],
        "notice": pairing.notice,
    }


def _decode_pairing(stored: dict[str, Any]) -> Pairing:
    first, second = (Source(Origin(origin), *rest) for origin, *rest in stored["sources"])
    return Pairing(**{**stored, "sources": (first, second)})


LIST = Codec(list, tuple)
NUMBER = Codec(int, int)
OCCUPANT = Codec(lambda knight: knight, lambda k: k if isinstance(k, int) else Vacancy(k))
ENTRY = Codec(_encode_entry, lambda stored: Entry(**stored))
EVENT = Codec(events.to_json, events.from_json)
ANSWER = Codec(_encode_answer, _decode_answer)
PAIRING = Codec(_encode_pairing, _decode_pairing)
