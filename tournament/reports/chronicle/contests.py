"""A melee or a trial of skill, told as one of a day's rounds."""

from collections.abc import Iterator
from itertools import cycle

from tournament.progress.facts import Contest
from tournament.reports.chronicle import wordings
from tournament.reports.chronicle.parts import Round
from tournament.reports.chronicle.phrasing import count, listed, nth, say, sentences
from tournament.reports.chronicle.scope import Scope
from tournament.reports.contests.cards import ContestCard
from tournament.reports.contests.melees import MeleeReport, Pair
from tournament.reports.contests.trials import ScoreLine, TrialReport, trial_report
from tournament.reports.vantage import Vantage
from tournament.wording import minus

NAMES_TOLD = 8

Decks = tuple[Iterator[str], Iterator[str]]
"""Wordings in turn, for when one falls and for when both do."""


def contest_told(vantage: Vantage, contest: Contest, scope: Scope) -> Round:
    if contest.is_melee:
        paragraphs = _melee(MeleeReport(vantage, contest), scope)
    else:
        paragraphs = _trial(trial_report(vantage, contest), scope)
    return Round(contest.name, [paragraph for paragraph in paragraphs if paragraph], [])


def _melee(report: MeleeReport, scope: Scope) -> Iterator[str]:
    yield sentences(
        *(
            say(
                "For {side} rode {knights}.",
                side=side.name,
                knights=_foremost([(r.knight.player, r.knight.name) for r in side.riders]),
            )
            for side in report.sides
        )
    )
    decks = cycle(wordings.MELEE_FALLS), cycle(wordings.MELEE_DOUBLE_FALLS)
    for number in report.rounds:
        ridden = (pair for pair in report.pairs_in(number) if pair.is_ridden)
        pairs = [p for p in ridden if scope.concerns(rider.knight.number for rider in p.riders)]
        yield _round(number, pairs, decks)
        yield from map(_in_full, pairs if scope.full else ())
    yield _outcome(report)


def _outcome(report: MeleeReport) -> str:
    left = "; ".join(say("{n} for {side}", n=len(s.mounted), side=s.name) for s in report.sides)
    winner = next((side for side in report.sides if side.has_won), None)
    if report.card.phase != "over":
        return f"The melee goes on. Riders still mounted: {left}."
    rounds = count(report.round, "round")
    if winner is None:
        return f"After {rounds} no side had won. Riders still mounted: {left}."
    wording = "{side} held the field after {rounds}, with {knights} still mounted."
    knights = _foremost([(rider.knight.player, rider.knight.name) for rider in winner.mounted])
    told = say(wording, side=winner.name, rounds=rounds, knights=knights)
    return sentences(told, _prize(report.card))


def _round(number: int, pairs: list[Pair], decks: Decks) -> str:
    """Nothing if nobody fell. Players' knights are always named."""
    falls = [pair for pair in pairs if any(rider.fall for rider in pair.riders)]
    if not falls:
        return ""
    falls.sort(key=lambda pair: not any(rider.knight.player for rider in pair.riders))
    most = max(NAMES_TOLD, sum(any(r.knight.player for r in pair.riders) for pair in falls))
    untold = sum(bool(rider.fall) for pair in falls[most:] for rider in pair.riders)
    more = [f"and {count(untold, 'other')} left the field"] if untold else []
    told = "; ".join([*(_fall(pair, decks) for pair in falls[:most]), *more])
    return f"In the {nth(number)} round {told}."


def _fall(pair: Pair, decks: Decks) -> str:
    loser, other = sorted(pair.riders, key=lambda rider: not rider.fall)
    wording = " " + next(decks[bool(other.fall)])
    told = say(wording, loser=loser.knight.name, other=other.knight.name).lstrip()
    carried = [rider.knight.name for rider in pair.riders if rider.fall == "carried off"]
    if not carried:
        return told
    if not other.fall:
        return f"{told}, who was carried off"
    if len(carried) == 2:
        return f"{told}, and were carried off"
    return told + say(", and {who} was carried off", who=carried[0])


def _in_full(pair: Pair) -> str:
    first, second = (rider.knight.name for rider in pair.riders)
    told = (sentences(each.account, _aside(each.rolls_in_words)) for each in pair.log)
    return sentences(say("{first} met {second}.", first=first, second=second), *told)


def _aside(rolls: list[str]) -> str:
    return f"({'; '.join(rolls)}.)" if rolls else ""


def _trial(report: TrialReport, scope: Scope) -> Iterator[str]:
    card, lines = report.card, report.lines
    opening = f"{count(len(lines), 'entrant').capitalize()} took part."
    if card.phase != "over":
        yield sentences(opening, "The trial goes on.")
        return
    tied = [line.who.name for line in lines if line.roll_off]
    winners = listed([who.name for who in card.winners], NAMES_TOLD)
    yield sentences(
        opening,
        say("{tied} tied for first, and went again.", tied=listed(tied)) if tied else "",
        say("{who} won." if len(card.winners) == 1 else "{who} shared the win.", who=winners),
        _prize(card),
    )
    told = [
        line
        for place, line in enumerate(lines)
        if place < NAMES_TOLD or line.who.player or scope.full or _is_subject(line, scope)
        if line.rank
    ]
    yield f"The places: {'; '.join(_placing(line, scope) for line in told)}."


def _is_subject(line: ScoreLine, scope: Scope) -> bool:
    return bool(line.who.knight and line.who.knight.number == scope.knight)


def _placing(line: ScoreLine, scope: Scope) -> str:
    scored = "" if line.total is None or not scope.full else f", with {minus(line.total)}"
    return say("{place}, {who}", place=nth(line.rank or 0), who=line.who.name) + scored


def _prize(card: ContestCard) -> str:
    return f"That won the prize: {card.prize.removesuffix('.')}." if card.prize else ""


def _foremost(knights: list[tuple[str, str]]) -> str:
    """Each is a player, if it has one, and a name. Players' knights come first."""
    return listed([name for _, name in sorted(knights, key=lambda k: not k[0])], NAMES_TOLD)
