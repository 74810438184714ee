"""A coat of arms, read from and written as a stored code or the picker's fields."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache

from jousting.fields import read_fields
from jousting.refusal import FieldRefusal, Refusal, quoted
from tournament.heraldry.blazon import blazon
from tournament.heraldry.faults import faults
from tournament.heraldry.parts import NONE, PARTS, Bearings

DEPENDS_ON = {
    "second_tincture": "division",
    "ordinary_tincture": "ordinary",
    "charge_tincture": "charge",
    "placing": "charge",
}

# Codes are stored for ever: options may be added, but no key renamed and this order never changed.
CODE = re.compile(
    "(?:{division}-)?{field}(?(division)-{second_tincture})"
    "(?:-{ordinary}-{ordinary_tincture})?"
    "(?:-{placing}-{charge}-{charge_tincture})?".format_map(
        {
            part.key: f"(?P<{part.key}>{'|'.join(key for key in part.options if key != NONE)})"
            for part in PARTS
        }
    )
)


@dataclass(frozen=True, kw_only=True)
class Arms(Bearings):
    @staticmethod
    @lru_cache(maxsize=4096)
    def from_code(code: str) -> "Arms":
        match = CODE.fullmatch(code)
        if not match or faults(arms := Arms(**match.groupdict(""))):
            raise Refusal(f"{quoted(code)} is not a coat of arms.")
        return arms

    @staticmethod
    def from_parts(typed: Mapping[str, str]) -> "Arms":
        """The arms that were picked. Parts that do not apply, and other keys, are ignored."""
        leading = _read({key: text for key, text in typed.items() if key not in DEPENDS_ON})
        idle = {key for key, needed in DEPENDS_ON.items() if leading[needed] == NONE}
        chosen = _read({key: text for key, text in typed.items() if key not in idle})
        arms = Arms(**{k: value for k, value in chosen.items() if k not in idle and value != NONE})
        if problems := faults(arms):
            raise FieldRefusal(problems)
        return arms

    @cached_property
    def code(self) -> str:
        field = self.division, self.field, self.second_tincture
        ordinary = self.ordinary, self.ordinary_tincture
        charges = self.placing, self.charge, self.charge_tincture
        return "-".join(word for word in (*field, *ordinary, *charges) if word)

    @cached_property
    def blazon(self) -> str:
        return blazon(self)

    @property
    def parts(self) -> dict[str, str]:
        """A value for every one of `PARTS`: its default where it does not apply."""
        return {part.key: getattr(self, part.key) or str(part.default) for part in PARTS}


def _read(typed: Mapping[str, str]) -> dict[str, str]:
    return read_fields(PARTS, {part.key: typed.get(part.key, "") for part in PARTS}, "part")


PLAIN = Arms(field="argent")
"""The blank shield of a mystery knight."""
