"""Scenes. Until one is played only the game master knows of it, and its note stays theirs."""

from dataclasses import dataclass

from tournament.progress import _unmasking as unmasking
from tournament.progress import placing, scenes
from tournament.progress.facts import Edit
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
    bout: int | None = None
    """The one that it comes before."""
    is_evening: bool = False
    is_played: bool = False
    is_skipped: bool = False

    @property
    def is_unmasking(self) -> bool:
        return self.number < 0

    @property
    def paragraphs(self) -> list[str]:
        return [" ".join(line.split()) for line in self.text.splitlines() if line.strip()]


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
        is_evening=placing.ends_day(scene, day),
        is_played=bool(played and not played.is_skipped),
        is_skipped=bool(played and played.is_skipped),
    )


def told(vantage: Vantage) -> list[SceneCard]:
    """In the order played."""
    return [scene_card(vantage, scene) for _, scene in scenes.told(vantage.state)]


def present(vantage: Vantage) -> SceneCard | None:
    """The one that everyone is looking at."""
    state = vantage.state
    scene = scenes.present(state)
    since = state.played[scene.number].serial if scene else 0
    for edit in unmasking.lifted(state)[-1:]:
        is_news = edit.serial > since and state.is_drawn
        is_today = state.day_at(edit.serial) == state.today
        if is_news and is_today and scenes.is_last_word(state, edit.serial):
            # A champion has a moment of their own, under their true name.
            is_champion = vantage.champion and vantage.champion.number == edit.knight
            return None if is_champion else unmasking_card(vantage, edit)
    return scene_card(vantage, scene) if scene else None


def unmasking_card(vantage: Vantage, edit: Edit) -> SceneCard:
    """A scene that nobody had to write."""
    knight = vantage.knight(edit.knight)
    text = f"{knight.former_alias} was unmasked, and proved to be {knight.name}."
    day = vantage.state.day_at(edit.serial)
    return SceneCard(-edit.serial, unmasking.TITLE, text, "", [knight], day, is_played=True)


def due(vantage: Vantage, bout: int | None) -> SceneCard | None:
    """For the game master: the one to play before this bout or, with none, before the night."""
    scene = None if bout in vantage.state.calls else scenes.due(vantage.state, bout)
    return scene_card(vantage, scene) if scene else None


def unplayed_today(vantage: Vantage) -> list[SceneCard]:
    """For the game master, in their turn."""
    cards = (scene_card(vantage, scene) for scene in scenes.waiting(vantage.state))
    todays = (card for card in cards if card.day == vantage.today)
    return sorted(todays, key=lambda card: (card.is_evening, card.bout or 0, card.number))
