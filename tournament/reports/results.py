"""The results as other programs take them. `exports/results.schema.json` describes every key."""

from typing import Any

from jousting.bout import count_passes, scores
from jousting.dice import Throw
from jousting.events import Chose
from tournament.progress import places
from tournament.progress.state import State
from tournament.reports import scenes
from tournament.reports._secrets import shows_secrets
from tournament.reports.bouts import bout_report
from tournament.reports.contests.results import contest_results
from tournament.reports.knights import LedgerEntry, ledger_of
from tournament.reports.standings import StandingRow, standings
from tournament.reports.vantage import KnightCard, Vantage

FORMAT_VERSION = 1

Document = dict[str, Any]


def results(vantage: Vantage) -> Document:
    state, tournament = vantage.state, vantage.tournament
    rows = {row.knight.number: row for row in standings(vantage)}
    return {
        "format_version": FORMAT_VERSION,
        "id": tournament.pk,
        "url": tournament.spectators_path if tournament.pk else None,
        "name": tournament.name,
        "secrets": shows_secrets(vantage),
        "ruleset": state.ruleset.key,
        "rules": dict(state.rules),
        "format": state.format.key if state.is_drawn else None,
        "options": dict(state.format.options) if state.is_drawn else {},
        "day": state.today,
        "days": state.days,
        "over": vantage.is_over,
        "champion": vantage.champion.name if vantage.champion else None,
        "knights": [_knight(card, rows.get(card.number)) for card in vantage.knights()],
        "bouts": [bout_result(vantage, bout) for bout in bouts_in_order(state)],
        "contests": contest_results(vantage),
        "wounds": [
            {
                "knight": entry.knight.name,
                "day": entry.day,
                "bout": entry.bout,
                "contest": entry.contest,
                "change": entry.change,
                "cause": entry.cause,
            }
            for entry in wounds(vantage)
        ],
        "scenes": [
            {"day": scene.day, "title": scene.title, "text": scene.text}
            for scene in scenes.told(vantage)
        ],
    }


def bouts_in_order(state: State) -> list[int]:
    """As they were decided, then those to come."""
    decided = sorted(state.results, key=lambda result: result.serial)
    to_come = [f.bout for f in places.running_order(state) if f.bout not in state.results]
    return [result.bout for result in decided] + to_come


def wounds(vantage: Vantage) -> list[LedgerEntry]:
    """Every change to anybody's hit points, oldest first."""
    entries = (entry for knight in vantage.state.entrants for entry in ledger_of(vantage, knight))
    return sorted((each for each in entries if not each.is_luck), key=lambda each: each.serial)


def bout_result(vantage: Vantage, bout: int) -> Document:
    state, report = vantage.state, bout_report(vantage, bout)
    card, pairing, result = report.card, state.fixtures[bout].pairing, state.results.get(bout)
    before = [rider.before if rider and bout in state.calls else None for rider in report.riders]
    after = [rider.after if rider and result else None for rider in report.riders]
    all_seen = all(vantage.sees_numbers(knight.number) for knight in card.knights)
    return {
        "id": bout,
        "day": card.day,
        "section": pairing.section,
        "round": pairing.round,
        "title": card.title,
        "knights": [place.knight and place.knight.name for place in card.places],
        "winner": card.winner.name if card.winner else None,
        "ending": result.ending.value if result else None,
        "passes": count_passes(result.events) if result else None,
        "hp_before": [health and health.hp for health in before],
        "hp_after": [health and health.hp for health in after],
        "luck_before": [health and health.luck for health in before],
        "luck_after": [health and health.luck for health in after],
        "dice": _dice(state, bout) if all_seen else None,
        "score": list(scores(report.events)),
        "choices": [event.key for event in report.events if isinstance(event, Chose)],
        "note": report.note,
        "lines": [line.text for line in report.remarks],
    }


def _knight(card: KnightCard, row: StandingRow | None) -> Document:
    return {
        "number": card.number,
        "name": card.name,
        "player": card.player or None,
        "blazon": card.arms.blazon,
        "seed": row.seed if row else None,
        "rank": row.rank if row else None,
        "wins": row.wins if row else 0,
        "losses": row.losses if row else 0,
        "hp": card.health.hp,
        "max_hp": card.health.max_hp,
        "luck": card.health.luck,
        "out": card.health.out,
        "condition": card.status or card.health.words,
    }


def _dice(state: State, bout: int) -> list[int]:
    """In the order of the rules, whichever knight was quicker to roll."""
    replies = sorted(state.replies.of(bout), key=lambda reply: reply.question)
    return [reply.answer.total for reply in replies if isinstance(reply.answer, Throw)]
