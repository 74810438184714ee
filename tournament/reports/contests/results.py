"""The contests as other programs take them."""

from typing import Any

from tournament.progress.facts import Contest
from tournament.reports.contests.cards import contest_card, in_order
from tournament.reports.contests.melees import MeleeReport
from tournament.reports.contests.trials import trial_report
from tournament.reports.vantage import Vantage


def contest_results(vantage: Vantage) -> list[dict[str, Any]]:
    return [_contest(vantage, contest) for contest in in_order(vantage)]


def _contest(vantage: Vantage, contest: Contest) -> dict[str, Any]:
    card = contest_card(vantage, contest)
    sides: list[list[str]] = []
    particulars: dict[str, Any] = {"side_names": [], "captives": [], "places": []}
    if contest.began and contest.is_melee:
        melee = MeleeReport(vantage, contest)
        sides = [[rider.knight.name for rider in side.riders] for side in melee.sides]
        particulars["side_names"] = [side.name for side in melee.sides]
        particulars["captives"] = [
            {"knight": rider.knight.name, "captor": rider.captor.name, "round": rider.fell_in}
            for rider in sorted(melee.fallen, key=lambda rider: rider.fell_in)
            if rider.captor
        ]
    elif contest.began:
        lines = trial_report(vantage, contest).lines
        sides = [[line.who.name] for line in lines]
        particulars["places"] = [
            {"name": line.who.name, "rank": line.rank, "score": line.total} for line in lines
        ]
    return {
        "id": card.number,
        "kind": card.kind,
        "name": card.name,
        "day": card.day,
        "sides": sides,
        "winners": [who.name for who in card.winners],
        "over": card.phase == "over",
        "prize": card.prize,
        **particulars,
    }
