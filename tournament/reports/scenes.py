"""Scenes. Until one is played only the game master knows of it, and its note stays theirs."""

from collections import defaultdict
from dataclasses import dataclass

from tournament.progress import placing, scenes
from tournament.progress.story import Scene
from tournament.reports.vantage import KnightCard, Vantage


@dataclass(frozen=True)
class SceneCard:
    number: int
    title: str
    text: str
    note: str
    knights: list[KnightCard]
    day: int
    bout: int | None
    """The one that it comes before."""
    is_evening: bool
    is_played: bool
    is_skipped: bool
    is_adrift: bool
    """Whether a redraw took its bout away."""

    @property
    def paragraphs(self) -> list[str]:
        return [" ".join(line.split()) for line in self.text.splitlines() if line.strip()]

    @property
    def place(self) -> str:
        if self.bout:
            return f"Before bout {self.bout}"
        return "In the evening" if self.is_evening else "At the start of the day"


def scene_card(vantage: Vantage, scene: Scene) -> SceneCard:
    state, played = vantage.state, vantage.state.played.get(scene.number)
    day = scenes.day_of(state, scene)
    return SceneCard(
        number=scene.number,
        title=scene.title,
        text=scene.text,
        note=scene.note if vantage.audience.is_game_master else "",
        knights=[vantage.knight(knight) for knight in scene.knights if knight in state.entrants],
        day=day,
        bout=placing.bout_of(state, scene),
        is_evening=scene.is_evening and scene.day >= day,
        is_played=bool(played and not played.is_skipped),
        is_skipped=bool(played and played.is_skipped),
        is_adrift=not played and placing.is_adrift(state, scene),
    )


def told(vantage: Vantage) -> list[SceneCard]:
    """In the order played."""
    return [scene_card(vantage, scene) for _, scene in scenes.told(vantage.state)]


def present(vantage: Vantage) -> SceneCard | None:
    """The one that everyone is looking at."""
    scene = scenes.present(vantage.state)
    return scene_card(vantage, scene) if scene else None


def due(vantage: Vantage, bout: int | None) -> SceneCard | None:
    """For the game master: the one to play before this bout or, with none, before the night."""
    scene = None if bout in vantage.state.calls else scenes.due(vantage.state, bout)
    return scene_card(vantage, scene) if scene else None


def by_day(vantage: Vantage) -> dict[int, list[SceneCard]]:
    """Those played first, then the rest in their turn."""
    cards = told(vantage)
    if vantage.audience.is_game_master:
        written = (scene_card(vantage, scene) for scene in vantage.state.scenes.values())
        unplayed = (card for card in written if not card.is_played)
        cards += sorted(unplayed, key=lambda card: (card.is_evening, card.bout or 0, card.number))
    days = defaultdict(list)
    for card in cards:
        days[card.day].append(card)
    return days
