"""A bout in brief: who is in it and how it stands."""

from dataclasses import dataclass, replace
from functools import cached_property

from django.contrib.humanize.templatetags import humanize

from jousting.bout import count_passes, scores
from jousting.endings import Ending, Goal
from jousting.events import Befell, Fate
from tournament.brackets.pairing import CHALLENGE, Occupant, Origin, Pairing, Source, Vacancy
from tournament.progress import calling, places, riding, timetable
from tournament.progress.facts import Result
from tournament.progress.places import Phase
from tournament.progress.state import State, kept_with_the_bracket
from tournament.reports.vantage import KnightCard, Vantage

NOBODY = "Nobody came through"


@dataclass(frozen=True)
class Place:
    knight: KnightCard | None
    vacancy: str = ""
    """What stands in an empty place: "Bye", "Winner of bout 5"."""
    won: bool = False
    lost: bool = False
    is_bye: bool = False
    score: int = 0


@dataclass(frozen=True)
class BoutCard:
    number: int
    title: str
    """Its round."""
    stage: int
    day: int
    phase: Phase
    places: tuple[Place, Place]
    status: str
    is_bye: bool
    is_due: bool
    is_challenge: bool
    ending: Ending | None = None
    score: tuple[int, int] | None = None
    """None where there is none to show."""

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Kept, since a page looks each card up among those already drawn."""
        return hash((self.number, self.status, self.places))

    @property
    def knights(self) -> list[KnightCard]:
        return [place.knight for place in self.places if place.knight]

    @property
    def players(self) -> list[str]:
        return list(dict.fromkeys(knight.player for knight in self.knights if knight.player))

    @property
    def winner(self) -> KnightCard | None:
        return next((place.knight for place in self.places if place.won), None)

    @property
    def loser(self) -> KnightCard | None:
        return next((p.knight for p in self.places if p.lost), None) if self.winner else None

    @property
    def befell(self) -> KnightCard | None:
        """The loser, where the status is something that happened to them."""
        return self.loser if self.ending and self.ending.settles_bets else None

    @property
    def is_on_points(self) -> bool:
        """Whether its score tells how it stands. A knight can be ahead, and fall."""
        return bool(self.score) and self.ending in (None, Ending.POINTS)

    @property
    def matchup(self) -> str:
        first, second = (p.knight.name if p.knight else p.vacancy for p in self.places)
        if self.knights and any(place.vacancy == NOBODY for place in self.places):
            return f"{self.knights[0].name}, with no foe"
        return f"{first} against {second}"


def bout_card(vantage: Vantage, bout: int) -> BoutCard:
    made_from = what_cards_show(vantage, (bout,))
    return vantage.reused((BoutCard, bout), made_from, lambda: _card(vantage, bout))


def what_cards_show(vantage: Vantage, bouts: tuple[int, ...]) -> list[object]:
    """All that these bouts' cards are made from."""
    state = vantage.state
    knights, being_ridden = _knights_and_open_bouts(state, bouts)
    so_far = [(riding.so_far(state, b).pass_number, _score(state, b)) for b in being_ridden]
    return [places.edition(state), so_far, *map(vantage.knight, knights)]


@kept_with_the_bracket
def _knights_and_open_bouts(state: State, bouts: tuple[int, ...]) -> tuple[list[int], list[int]]:
    knights = dict.fromkeys(knight for bout in bouts for knight in places.knights_in(state, bout))
    return [*knights], [bout for bout in bouts if bout in state.calls and bout not in state.results]


def _card(vantage: Vantage, bout: int) -> BoutCard:
    state = vantage.state
    pairing = state.fixtures[bout].pairing
    result = state.results.get(bout)
    occupants = places.occupants(state, bout)
    first, second = (
        _place(vantage, *each, result) for each in zip(occupants, pairing.sources, strict=True)
    )
    phase = places.phase(state, bout)
    if score := _score(state, bout):
        first, second = replace(first, score=score[0]), replace(second, score=score[1])
    return BoutCard(
        number=bout,
        title=round_title(state, pairing),
        stage=pairing.stage,
        day=timetable.day_of(state, bout),
        phase=phase,
        places=(first, second),
        status=_how_it_ended(state, result) if result else _how_it_stands(state, bout, phase),
        is_bye=Vacancy.BYE in occupants,
        is_due=timetable.is_due(state, bout),
        is_challenge=pairing.section == CHALLENGE,
        ending=result.ending if result else None,
        score=score,
    )


def round_title(state: State, pairing: Pairing) -> str:
    if pairing.section == CHALLENGE:
        return "Challenge"
    return state.format.stages[pairing.stage - 1].title


def day_in_words(state: State, day: int) -> str:
    return {0: "Today", 1: "Tomorrow"}.get(day - state.today, f"Day {day}")


def _place(vantage: Vantage, occupant: Occupant, source: Source, result: Result | None) -> Place:
    if isinstance(occupant, int):
        won = bool(result and result.winner == occupant)
        return Place(vantage.knight(occupant), won=won, lost=bool(result) and not won)
    if occupant is Vacancy.BYE:
        return Place(None, "Bye", is_bye=True)
    if occupant is not Vacancy.UNKNOWN:
        return Place(None, NOBODY)
    source = places.awaited(vantage.state, source)
    if source.origin is Origin.RANK:
        return Place(None, f"{humanize.ordinal(source.number)} in {source.pool}")
    return Place(None, f"{source.origin.capitalize()} of bout {source.number}")


def _score(state: State, bout: int) -> tuple[int, int] | None:
    call, result = state.calls.get(bout), state.results.get(bout)
    if not call or state.ruleset_of(bout).goal in (None, Goal()):
        return None
    if result:
        return scores(result.events) if count_passes(result.events) else None
    return scores(riding.so_far(state, bout).events)


def _how_it_stands(state: State, bout: int, phase: Phase) -> str:
    if phase is Phase.CALLED:
        return f"Riding now · pass {riding.so_far(state, bout).pass_number}"
    when = day_in_words(state, timetable.day_of(state, bout))
    if phase is Phase.READY and len(calling.fit_to_ride(state, bout)) < 2:
        return f"{when} · a walkover as it stands"
    return when


def _how_it_ended(state: State, result: Result) -> str:
    passes = count_passes(result.events)
    match result.ending:
        case Ending.UNHORSED:
            return f"Unhorsed in pass {passes}"
        case Ending.COLLAPSED if _puts_out(result):
            return f"Struck down in pass {passes}"
        case Ending.COLLAPSED:
            return f"Could not go on after pass {passes}" if passes else "Could not take the field"
        case Ending.POINTS:
            return "Beaten on points"
        case Ending.NEITHER:
            return "No winner"
        case Ending.BYE:
            return "Bye"
        case Ending.WALKOVER:
            return "Walkover" if result.winner else "Void"
        case Ending.RULING if result.at_table:
            return "Won at the table" if result.winner else "No winner"
        case Ending.RULING if riding.was_yielded(state, result):
            return "Yielded"
        case Ending.RULING if riding.was_won_afoot(state, result):
            return "Won on foot"
        case Ending.RULING:
            return "By ruling" if result.winner else "No winner, by ruling"


def _puts_out(result: Result) -> bool:
    return any(isinstance(event, Befell) and event.fate == Fate.OUT for event in result.events)


def ordinal(number: int) -> str:
    """Released before Django's was used."""
    return str(humanize.ordinal(number))
