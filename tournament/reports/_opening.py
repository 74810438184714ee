"""What a bout will ask first, so that table dice can be typed before it is called."""

from dataclasses import dataclass

from jousting.bout import Bout
from jousting.narration import short_names
from jousting.questions import Choice, Option, Roll
from tournament.herald.odds import conditions
from tournament.progress import places
from tournament.progress._opening import opening_key
from tournament.reports._orders import stance_of
from tournament.reports.vantage import KnightCard, Vantage


@dataclass(frozen=True)
class Opening:
    key: str
    side: int
    knight: KnightCard
    short_name: str
    title: str
    wording: str
    options: tuple[Option, ...]
    """Empty for a roll."""
    has_standing_stance: bool


def openings(vantage: Vantage, bout: int) -> list[Opening]:
    """For the game master, about a bout whose two knights are fit to ride."""
    state, numbers = vantage.state, places.knights_in(vantage.state, bout)
    rules, entries = conditions(state, bout)
    knights = [vantage.knight(number) for number in numbers]
    names = short_names(*(knight.name for knight in knights))
    return [
        Opening(
            opening_key(bout, number, asked),
            asked.side,
            knights[asked.side],
            names[asked.side],
            asked.title,
            str(asked) if isinstance(asked, Roll) else "",
            asked.options if isinstance(asked, Choice) else (),
            bool(stance_of(vantage, state.entrants[numbers[asked.side]])),
        )
        for number, asked in Bout(state.ruleset, rules, entries, {}).questions.items()
        if isinstance(asked, Roll) or (isinstance(asked, Choice) and asked.is_secret)
    ]
