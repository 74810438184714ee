"""Whether the side contests that stand at one point in the journal could have come about."""

from itertools import groupby
from operator import attrgetter

from jousting.dice import Dice
from jousting.events import HitPointsChanged, LuckSpent
from jousting.knight_line import clean_name
from jousting.single_pass import SinglePass
from tournament import limits
from tournament.archive.checking.dice import could_answer, could_show
from tournament.archive.envelope import require
from tournament.progress import places
from tournament.progress.contests import field, trial
from tournament.progress.facts import Clash, Contest
from tournament.progress.state import State


def check_terms(contest: Contest) -> None:
    for name in filter(None, (contest.name, contest.prize, *contest.sides)):
        require(clean_name(name) == name, "a name in it is impossible")
    require(contest.name and contest.contest and all(contest.sides), "it has no name")
    require(len(contest.sides) in (0, *range(2, limits.MOST_SIDES + 1)), "its sides are impossible")
    require(1 <= contest.rounds <= limits.MOST_CONTEST_ROUNDS, "its rounds are out of range")
    require(not contest.dice or Dice.parse(contest.dice).count, "it has no dice to roll")
    require(all(coins >= 0 for coins in contest.coins), "its prizes are impossible")
    require(contest.began or not contest.ended, "it ends before it begins")


def check_contests(state: State) -> None:
    require(len(state.contests) <= limits.MOST_CONTESTS, "it has too many side contests")
    for part in (*state.contestants, *state.clashes, *state.wounds, *state.luck):
        is_known = part.contest is None or part.contest in state.contests
        require(is_known, f"there is no contest {part.contest}")
    for contest in state.contests:
        _check_contestants(state, contest)
        if contest.is_melee and contest.began:
            _check_melee(state, contest)
        else:
            require(contest.contest not in state.clashes, f"“{contest.name}” was not so ridden")
    riding = {knight for call in places.in_progress(state) for knight in call.knights}
    require(riding.isdisjoint(field.engaged(state)), "a knight is in a bout and a melee at once")


def _check_contestants(state: State, contest: Contest) -> None:
    everyone, wrong = state.contestants.of(contest.contest), f"“{contest.name}” is impossible"
    require(len({who.party for who in everyone}) == len(everyone), wrong)
    for who in everyone:
        is_one_person = (who.knight is None) != (who.attendant is None)
        require(is_one_person and (who.knight or not contest.is_melee), wrong)
        has_side = contest.is_melee and contest.began
        require(not has_side if who.side is None else who.side < len(contest.sides), wrong)
        require(who.rank is None or (who.rank and contest.ended), wrong)
        require(not who.throws or (contest.dice and contest.began), wrong)
        require(all(could_show(Dice.parse(contest.dice), each) for each in who.throws), wrong)
    if contest.began:
        require(state.is_drawn and contest.day <= state.today and len(everyone) > 1, wrong)
        require(contest.ended or contest.day == state.today, wrong)
        require(contest.ended or contest.is_melee or trial.to_roll(state, contest), wrong)


def _check_melee(state: State, melee: Contest) -> None:
    number, wrong = melee.contest, f"“{melee.name}” was not so ridden"
    sides = {who.knight: who.side for who in state.contestants.of(number)}
    clashes, last = field.clashes(state, number), field.last_round(state, number)
    require(len(sides) <= limits.LARGEST_MELEE and 1 <= last <= melee.rounds, wrong)
    require(len({clash.origin for clash in clashes}) == len(clashes), wrong)
    mounted, told = set(sides), []
    for expected, (round_, group) in enumerate(groupby(clashes, attrgetter("round")), start=1):
        unpaired = set(mounted)
        for clash in group:
            first, second = clash.knights
            are_foes = {first, second} <= unpaired and sides[first] != sides[second]
            require(are_foes and round_ == expected, wrong)
            require(clash.events or (round_ == last and not melee.ended), wrong)
            unpaired -= {first, second}
            mounted -= set(clash.fallen)
            for event in clash.events or _replayed(state, clash, wrong).events:
                if isinstance(event, HitPointsChanged):
                    told.append((clash.knights[event.side], event.change, False))
                elif isinstance(event, LuckSpent):
                    told.append((clash.knights[event.side], -event.points, True))
    posted = [
        (line.knight, line.change, register is state.luck)
        for register in (state.wounds, state.luck)
        for line in register
        if line.contest == number
    ]
    require(sorted(posted) == sorted(told), f"the ledger does not match “{melee.name}”")
    can_go_on = last < melee.rounds and len({sides[knight] for knight in mounted}) > 1
    require(melee.ended or can_go_on or field.open_clashes(state, number), wrong)


def _replayed(state: State, clash: Clash, wrong: str) -> SinglePass:
    """Answer by answer, so that each is checked against its question."""
    ridden = SinglePass(state.ruleset_at(clash.origin), clash.rules, clash.entries)
    for number, answer in enumerate(clash.answers, start=1):
        if answer is not None:
            require(could_answer(ridden.questions.get(number), answer), wrong)
            ridden.answer(number, answer)
    require(ridden.questions, wrong)
    return ridden
