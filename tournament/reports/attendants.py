"""An attendant's own page. They see no more of any knight than a spectator does."""

from collections.abc import Iterable
from dataclasses import dataclass

from tournament.progress import attending
from tournament.progress.story import Attendant
from tournament.reports.players import MyKnight, knight_in_view
from tournament.reports.vantage import KnightCard, Vantage


@dataclass(frozen=True)
class MyPart:
    attendant: Attendant
    followed: MyKnight | None
    cures_left: int
    patients: list[KnightCard]
    gives_favours: bool
    suitors: list[KnightCard]
    """Who could wear today's favour. Empty once it has been given."""


def my_part(vantage: Vantage) -> MyPart | None:
    state = vantage.state
    attendant = attending.part_of(state, vantage.audience.player)
    if attendant is None:
        return None
    follows = attendant.follows if attendant.follows in state.entrants else None
    cures_left = attending.cures_left(state, attendant)

    def dearest_first(knights: Iterable[int]) -> list[KnightCard]:
        cards = map(vantage.knight, knights)
        return sorted(cards, key=lambda card: (card.number != follows, not card.player))

    return MyPart(
        attendant=attendant,
        followed=knight_in_view(vantage, follows) if follows else None,
        cures_left=cures_left,
        patients=dearest_first(attending.patients(state) if state.is_drawn and cures_left else ()),
        gives_favours=bool(attendant.favour) and state.ruleset.takes_modifiers,
        suitors=dearest_first(
            attending.suitors(state)
            if state.is_drawn and attending.has_favour(state, attendant)
            else ()
        ),
    )
