"""A knight as the stage draws one: arms, livery, horse and record."""

from collections.abc import Iterable
from dataclasses import dataclass
from zlib import crc32

from jousting.endings import Ending
from jousting.narration import split_name, with_names
from tournament.heraldry.drawing import cloth, livery
from tournament.progress.facts import Modifier
from tournament.reports.vantage import KnightCard, Vantage
from tournament.wording import signed

COATS = "grey", "bay", "dun", "black", "chestnut"


@dataclass(frozen=True)
class Mount:
    name: str
    epithet: str
    cloth: str
    """The arms as SVG. It holds nothing that anybody typed."""
    livery: tuple[str, str]
    coat: str
    record: str
    favours: str
    """Its modifiers, for good or ill."""


def mount(knight: KnightCard, record: str = "", modifiers: Iterable[Modifier] = ()) -> Mount:
    name, epithet = split_name(knight.name)
    # By the arms, which a mask hides, so that a horse gives nobody away.
    coat = COATS[crc32(knight.arms.code.encode()) % len(COATS)]
    favours = " · ".join(f"{signed(given.amount)} {given.why}" for given in modifiers)
    arms = knight.arms
    return Mount(name, epithet.lstrip(", "), cloth(arms), livery(arms), coat, record, favours)


def record_of(vantage: Vantage, knight: int, before: int | None = None) -> str:
    """Such as "Won 2 · unhorsed Sir Odo", as it stood when the bout `before` was called."""
    state = vantage.state
    call = state.calls.get(before) if before else None
    ridden = [
        result
        for result in state.results
        if knight in state.calls[result.bout].knights
        and result.ending.was_ridden
        and (call is None or result.serial < call.serial)
    ]
    if not ridden:
        return "First time in the lists"
    wins = sum(result.winner == knight for result in ridden)
    tally = [f"won {wins}" * bool(wins), f"lost {len(ridden) - wins}" * (wins < len(ridden))]
    record = ", ".join(filter(None, tally)).capitalize()
    last = max(ridden, key=lambda result: result.serial)
    (foe,) = (other for other in state.calls[last.bout].knights if other != knight)
    if last.winner != knight or not isinstance(foe, int):
        return record
    verb = "unhorsed" if last.ending is Ending.UNHORSED else "beat"
    names = split_name(vantage.name(foe))[0], ""
    return with_names(f"{record} · {verb} {{knight}}", names, 0)
