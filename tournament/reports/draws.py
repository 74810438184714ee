"""What the game master is told about a draw, when arranging it or making it again."""

from collections import defaultdict

from tournament.brackets.base import Shape
from tournament.progress import draw, places, placing, scenes
from tournament.progress.contests import field
from tournament.progress.facts import Span
from tournament.progress.state import State
from tournament.reports.vantage import KnightCard, Vantage
from tournament.wording import counted


def pools(vantage: Vantage) -> dict[str, list[KnightCard]]:
    """Each pool's knights. Empty for a format that has no pools."""
    state = vantage.state
    tables = [panel for panel in state.format.panels() if panel.shape is Shape.CROSS_TABLE]
    titles = {section: panel.title for panel in tables for section in panel.sections if panel.title}
    members: dict[str, set[int]] = defaultdict(set)
    for fixture in state.fixtures:
        if title := titles.get(fixture.pairing.section):
            members[title].update(places.knights_in(state, fixture.bout))
    return {title: [vantage.knight(k) for k in sorted(members[title])] for title in titles.values()}


def lost_with_the_draw(earlier: State, state: State) -> list[str]:
    """What the game master had arranged in the `earlier` draw, and the present one lacks."""
    if not earlier.is_drawn:
        return []
    counts = {
        "challenge": len(draw.challenges(earlier)) - len(draw.challenges(state)),
        "modifier": sum(given.span == Span.BOUT for given in earlier.modifiers),
        "added line": len(list(earlier.remarks)) - len(list(state.remarks)),
        "walkover": sum(places.is_begun(earlier, result.bout) for result in earlier.results),
    }
    lost = [counted(count, noun) for noun, count in counts.items() if count]
    if draw.is_rearranged(earlier) and not draw.is_rearranged(state):
        lost.append("your changes to the programme")
    return lost


def contests_cast_adrift(earlier: State, state: State) -> list[str]:
    tied = (contest for contest in field.waiting(state) if placing.bout_of(earlier, contest))
    return [contest.name for contest in tied if placing.is_adrift(state, contest)]


def scenes_cast_adrift(earlier: State, state: State) -> list[str]:
    """The titles of those whose bouts went with the `earlier` draw."""
    tied = (scene for scene in scenes.waiting(state) if placing.bout_of(earlier, scene))
    return [scene.title for scene in tied if placing.is_adrift(state, scene)]
