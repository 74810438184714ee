"""Whether the facts that stand together at one point in the journal could have come about."""

from collections.abc import Iterable

from jousting.bout import Bout
from jousting.endings import Ending
from jousting.events import HitPointsChanged, LuckSpent
from jousting.questions import Verdict
from tournament.archive.checking.contests import check_contests
from tournament.archive.checking.dice import could_answer
from tournament.archive.envelope import require
from tournament.brackets.pairing import CHALLENGE, Origin, Pairing, Vacancy
from tournament.progress import facts, places, rewriting, riding
from tournament.progress.state import State

ONE_EACH: dict[type[facts.Fact], list[str]] = {
    facts.Terms: [],
    facts.Draw: [],
    facts.Crown: [],
    facts.Nightfall: ["day"],
    facts.Seat: ["seed"],
    facts.Qualifiers: ["pool"],
    facts.StageDay: ["stage"],
    facts.Fixture: ["bout"],
    facts.BoutDay: ["bout"],
    facts.Call: ["bout"],
    facts.Result: ["bout"],
    facts.Sheet: ["knight"],
    facts.Absence: ["knight"],
    facts.Played: ["scene"],
    facts.Contest: ["contest"],
}
"""The fields in which two facts of a kind must differ."""
OF_THE_DRAW = facts.Seat, facts.Fixture, facts.StageDay, facts.Qualifiers, facts.Crown


def check_state(state: State) -> None:
    """Each check may rely on those before it."""
    standing = state.standing()
    _check_one_each(standing)
    _check_references(state, standing)
    _check_sheets(state)
    _check_days(state)
    _check_seats(state)
    check_contests(state)
    if not state.is_drawn:
        require(not any(isinstance(fact, OF_THE_DRAW) for fact in standing), "the draw is missing")
        return
    _check_fixtures(state)
    for call in state.calls:
        _check_bout(state, call)
    riding = [knight for call in places.in_progress(state) for knight in call.knights]
    require(len(set(riding)) == len(riding), "a knight is riding two bouts at once")


def _check_one_each(standing: list[facts.Fact]) -> None:
    require(any(isinstance(fact, facts.Terms) for fact in standing), "the house rules are missing")
    seen = set()
    for fact in standing:
        if (kind := type(fact)) in ONE_EACH:
            subject = kind, *(getattr(fact, name) for name in ONE_EACH[kind])
            require(subject not in seen, f"a {kind.__name__.lower()} is recorded twice")
            seen.add(subject)


def _check_references(state: State, standing: list[facts.Fact]) -> None:
    require(all(knight in state.sheets for knight in state.entrants), "a knight has no stats")
    for fact in standing:
        knight, bout = getattr(fact, "knight", None), getattr(fact, "bout", None)
        require(knight is None or knight in state.entrants, f"there is no knight {knight}")
        # A contest outlasts the bout that it was to precede.
        is_known = bout is None or bout in state.fixtures or isinstance(fact, facts.Contest)
        require(is_known, f"there is no bout {bout}")
        if bout and isinstance(
            fact, facts.Reply | facts.Result | facts.LedgerLine | facts.Casualty
        ):
            call = state.calls.get(bout)
            require(call and knight in (None, *call.knights), f"bout {bout} was not so called")


def _check_sheets(state: State) -> None:
    """Each was checked by the rules of its day, which a rewrite may have followed."""
    if state.rewrites:
        keys = {stat.key for stat in state.ruleset.stats}
        require(all(s.stats.keys() == keys for s in state.sheets), "a knight’s stats are outdated")
        rewriting.check_nobody_is_stranded(state, state.ruleset)


def _check_days(state: State) -> None:
    nights = {night.day for night in state.nights}
    require(nights == set(range(1, state.today)), "a night is missing")
    past: Iterable[facts.Call | facts.LedgerLine | facts.Played]
    past = (*state.calls, *state.wounds, *state.luck, *state.played)
    require(all(fact.day <= state.today for fact in past), "something happened on a day to come")
    plans: Iterable[facts.StageDay | facts.BoutDay] = (*state.stage_days, *state.bout_days)
    require(all(plan.day <= state.days for plan in plans), "a bout is planned after the last day")


def _check_seats(state: State) -> None:
    placed = [seat.knight for seat in state.seats]
    for absence in sorted(state.absences, key=lambda absence: absence.serial):
        is_replaced = absence.reason is facts.Leaving.REPLACED
        require(is_replaced == (absence.substitute is not None), "a substitute is missing")
        if absence.substitute is not None:
            has_place = absence.knight in placed or not state.is_drawn
            require(has_place, "a knight with no place has a substitute")
            is_later = absence.substitute > absence.knight and absence.substitute in state.entrants
            require(is_later, "a substitute is missing")
            placed.append(absence.substitute)
    if state.is_drawn:
        require(sorted(placed) == sorted(state.entrants), "the knights do not have a place each")
        drawn = range(1, state.format.size + 1)
        require(all(seed in state.seats for seed in drawn), "a place in the draw is empty")


def _check_fixtures(state: State) -> None:
    stages, plan = state.format.stages, state.format.plan()
    has_days = {planned.stage for planned in state.stage_days} == set(range(1, len(stages) + 1))
    require(has_days, "the rounds do not have a day each")
    for bout, pairing in enumerate(plan, start=1):
        fixture = state.fixtures.get(bout)
        require(fixture and fixture.pairing == pairing, f"bout {bout} is not as its format has it")
    for fixture in state.fixtures:
        if fixture.bout > len(plan):
            reason = f"bout {fixture.bout} has no place in the tournament"
            require(_could_be_added(state, fixture.bout, fixture.pairing), reason)
    wanted = [s for pairing in plan for s in pairing.sources if s.origin is Origin.RANK]
    for named in state.qualifiers:
        count = max((source.number for source in wanted if source.pool == named.pool), default=0)
        are_known = all(knight is None or knight in state.entrants for knight in named.knights)
        require(0 < count <= len(named.knights) and are_known, "a pool’s qualifiers are wrong")


def _could_be_added(state: State, bout: int, pairing: Pairing) -> bool:
    """A challenge, or a bout of a round that is paired as play goes on."""
    stages = state.format.stages
    if pairing.section == CHALLENGE:
        is_listed = pairing.stage == len(stages) + 1 and bout in state.bout_days
    else:
        is_shown = any(pairing.section in panel.sections for panel in state.format.panels())
        in_range = 1 <= pairing.stage <= len(stages)
        is_listed = is_shown and in_range and stages[pairing.stage - 1].paired_later
    has_sources = all(
        source.origin is Origin.BYE
        or (source.origin is Origin.KNIGHT and source.number in state.entrants)
        or (source.bout in state.fixtures and source.number < bout)
        for source in pairing.sources
    )
    return is_listed and has_sources and pairing.round > 0 and len(set(pairing.sources)) == 2


def _check_bout(state: State, call: facts.Call) -> None:
    bout, result = call.bout, state.results.get(call.bout)
    knights = places.knights_in(state, bout)
    are_known = set(knights) <= state.entrants.keys() and Vacancy.UNKNOWN not in call.knights
    are_due = are_known and len(set(knights)) == len(knights) and places.still_stands(state, call)
    require(are_due, f"the bracket does not lead to the knights of bout {bout}")
    if result:
        require(result.winner in (None, *knights), f"bout {bout} was won by neither of its knights")
        is_bye = result.ending is Ending.BYE
        require(is_bye == (Vacancy.BYE in call.knights), f"bout {bout} has the wrong ending")
    if len(knights) < 2:
        is_unridden = result and not result.ending.was_ridden and not result.events
        require(is_unridden and bout not in state.replies, f"bout {bout} was ridden alone")
        return
    events = result.events if result else _replayed(state, call).events
    for side, knight in enumerate(knights):
        hurt = [e.change for e in events if isinstance(e, HitPointsChanged) and e.side == side]
        spent = [-e.points for e in events if isinstance(e, LuckSpent) and e.side == side]
        for told, register in ((hurt, state.wounds), (spent, state.luck)):
            posted = [line.change for line in register.of(knight) if line.bout == bout]
            require(posted == told, f"the ledger does not match what happened in bout {bout}")


def _replayed(state: State, call: facts.Call) -> Bout:
    """Answer by answer, so that each is checked against its question."""
    bout = riding.replay_of(state, call, ())
    for reply in state.replies.of(call.bout):
        question, answer = bout.questions.get(reply.question), reply.answer
        require(could_answer(question, answer), f"the dice of bout {call.bout} are impossible")
        if isinstance(answer, Verdict):
            require(answer.winner in (None, 0, 1), f"bout {call.bout} has an impossible verdict")
        bout.answer(reply.question, answer)
    require(bout.outcome is None, f"bout {call.bout} is over but has no result")
    return bout
