"""A melee on the stage: the sides drawn up, and the pass that is most worth watching."""

from dataclasses import replace
from itertools import zip_longest

from jousting.events import Event, Scored
from jousting.recovery import Condition
from tournament.progress.contests import field, melee
from tournament.progress.facts import Clash
from tournament.reports import bouts
from tournament.reports._screen import reels
from tournament.reports._screen.courses import courses
from tournament.reports._screen.mounts import mount
from tournament.reports._screen.reels import Reel
from tournament.reports._screen.shots import Part, Shot, shots_of
from tournament.reports.contests.melees import MeleeReport
from tournament.reports.vantage import KnightCard, Vantage

MOST_IN_A_RANK = 4


def array_reel(report: MeleeReport) -> Reel:
    """Those still mounted, facing each other. Any further sides join the two ranks in turn."""
    ranks: tuple[list[KnightCard], ...] = [], []
    for riders in zip_longest(*(side.mounted for side in report.sides)):
        for index, rider in enumerate(riders):
            if rider:
                ranks[index % 2].append(rider.knight)
    drawn = [(flank, knight) for flank in (0, 1) for knight in ranks[flank][:MOST_IN_A_RANK]]
    parts = [Part(knight.health, flank=flank) for flank, knight in drawn]
    winners = [person.knight for person in report.card.winners]
    winner = next((index for index, (_, knight) in enumerate(drawn) if knight in winners), None)
    shot = Shot("array", "array", "", parts, winner=winner)
    return Reel("array", "", [mount(knight) for _, knight in drawn], [shot])


def clash_reel(vantage: Vantage, report: MeleeReport) -> Reel | None:
    """Of this round's passes, a player's latest, or else a fall. A player gets only their own."""

    def interest(clash: Clash) -> tuple[bool, bool, int]:
        has_player = any(vantage.knight(knight).player for knight in clash.knights)
        return has_player, not has_player and bool(clash.fallen), clash.serial

    begun = [
        clash
        for clash in field.clashes(vantage.state, report.card.number)
        if clash.round == report.round
        and (clash.events or clash.answers)
        and (not vantage.audience.player or any(map(vantage.knows, clash.knights)))
    ]
    return _reel(vantage, report, max(begun, key=interest)) if begun else None


def _reel(vantage: Vantage, report: MeleeReport, clash: Clash) -> Reel | None:
    knights = list(map(vantage.knight, clash.knights))
    ridden = clash.events or melee.replay(vantage.state, clash).events
    # Points count for nothing in a melee.
    events: list[Event] = [event for event in ridden if not isinstance(event, Scored)]
    (pair,) = (p for p in report.pairs if p.riders[0].knight.number == clash.knights[0])
    (course,) = courses(
        events,
        bouts.as_shown(vantage, knights, events),
        pair.log,
        [Condition(entry.stats, entry.hp, entry.luck, out=False) for entry in clash.entries],
        lambda side, condition: vantage.health(clash.knights[side], condition),
        is_over=bool(clash.events),
    )
    shots = list(shots_of(replace(course, title=f"Round {clash.round}")))
    if not shots:
        return None
    return Reel(
        name=f"melee-{clash.contest}-{clash.round}-{clash.knights[0]}",
        title=report.card.name,
        mounts=list(map(mount, knights)),
        shots=shots,
        version=reels.version_of(vantage, clash),
        is_held=not clash.events,
    )
