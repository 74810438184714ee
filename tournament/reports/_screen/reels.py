"""A bout as a reel of shots, from the herald to the victor."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from jousting.recovery import Condition
from tournament.models import FACT_TABLES
from tournament.progress import ledger, riding
from tournament.progress.facts import Fact
from tournament.reports._screen.courses import courses
from tournament.reports._screen.mounts import Mount, mount, record_of
from tournament.reports._screen.shots import Part, Shot, shots_of
from tournament.reports.bouts import BoutReport
from tournament.reports.vantage import KnightCard, Vantage

PASSES_LIVE = 6
"""A page that is further behind than this skips the rest."""


@dataclass(frozen=True)
class Reel:
    name: str
    """Tells one reel from another."""
    title: str
    mounts: Sequence[Mount]
    shots: Sequence[Shot]
    version: int = 0
    """The tournament's, when this last moved on. A page that has seen it shows the present."""
    is_held: bool = True
    """Whether its last shot stays up."""
    is_replay: bool = False


def latest_action(vantage: Vantage) -> int:
    """It goes down at an undo."""
    return vantage.tournament.actions.last_done()


def version_of(vantage: Vantage, fact: Fact) -> int:
    rows = FACT_TABLES[type(fact)].objects.filter(tournament=vantage.tournament, serial=fact.serial)
    return rows.values_list("made_by__number", flat=True).first() or 0


def live_reel(vantage: Vantage, report: BoutReport) -> Reel | None:
    """None for a bout that two knights have not come to ride."""
    state, bout = vantage.state, report.card.number
    if not can_be_shown(report):
        return None
    latest = state.results.get(bout) or state.replies.get(bout) or state.calls[bout]
    return replace(
        _reel(vantage, report, PASSES_LIVE),
        version=version_of(vantage, latest),
        is_held=bout not in state.results,
    )


def replay_reel(vantage: Vantage, report: BoutReport) -> Reel:
    reel = _reel(vantage, report, None)
    version = vantage.tournament.version
    return replace(reel, name=f"{reel.name}-again", version=version, is_replay=True)


def champions_reel(champion: KnightCard) -> Reel:
    shot = Shot("champion", "champion", "", [Part(champion.health)], winner=0)
    return Reel("champion", "", [mount(champion)], [shot])


def can_be_shown(report: BoutReport) -> bool:
    card = report.card
    return card.ending.was_ridden if card.ending else card.phase == "called"


def _reel(vantage: Vantage, report: BoutReport, most_passes: int | None) -> Reel:
    state, card = vantage.state, report.card
    call, result = state.calls[card.number], state.results.get(card.number)
    entries = (ledger.around(state, call, side)[0] for side in (0, 1))
    riders = [rider for rider in report.riders if rider]
    passes = list(
        courses(
            result.events if result else riding.so_far(state, call.bout).events,
            report.events,
            report.log,
            [Condition(entry.stats, entry.hp, entry.luck, out=False) for entry in entries],
            lambda side, condition: vantage.health(card.knights[side].number, condition),
            is_over=result is not None,
            keeps_score=card.score is not None,
        )
    )
    shots = [Shot("herald", "herald", card.title, [Part(rider.before) for rider in riders])]
    for course in passes[-most_passes if most_passes else 0 :]:
        shots += shots_of(course)
    if result:
        scores = [part.score for part in shots[-1].parts]
        parts = [Part(rider.after, score) for rider, score in zip(riders, scores, strict=True)]
        shots.append(_victor(report, parts))
    return Reel(
        name="-".join(map(str, [card.number, *call.knights])),
        title=f"Bout {card.number}",
        mounts=[
            mount(r.knight, record_of(vantage, r.knight.number, card.number), r.modifiers)
            for r in riders
        ],
        shots=shots,
    )


def _victor(report: BoutReport, parts: Sequence[Part]) -> Shot:
    card = report.card
    winner = card.knights.index(card.winner) if card.winner else None
    how = card.status if card.winner else ""
    if report.names_the_loser and card.loser:
        how = f"{card.loser.name}: {how[0].lower()}{how[1:]}"
    cry = f"{mount(card.winner).name} wins" if card.winner else "Nobody wins"
    story = report.note or " ".join(remark.text for remark in report.remarks) or how
    return Shot(f"victor-{winner}", "victor", card.title, parts, cry, story, winner)
