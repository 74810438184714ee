"""Writing scenes and playing them, and the game master's own line on a bout."""

from dataclasses import replace

from jousting.refusal import Refusal
from tournament.actions.journal import Hand, Repeated, changing
from tournament.limits import MOST_SCENES
from tournament.progress import scenes
from tournament.progress.facts import Remark
from tournament.progress.state import Stale
from tournament.progress.story import Scene


def write(hand: Hand, scene: Scene, *, plays_now: bool = False) -> None:
    """A scene with the number 0 is a new one."""
    with changing(hand, f"the scene “{scene.title}”") as change:
        state = change.state
        if scene.number:
            scenes.put_back_if_moved(state, scene)
        elif scene in (replace(other, number=0) for other in state.scenes.values()):
            raise Repeated("That scene has already been written.")
        elif len(state.scenes) >= MOST_SCENES:
            raise Refusal(f"A tournament has {MOST_SCENES} scenes at most.")
        else:
            # Never a deleted scene's number, which a redo could still name.
            scene = replace(scene, number=change.tournament.version)
        state.scenes[scene.number] = scene
        if plays_now:
            scenes.play(state, scene.number)


def play(hand: Hand, number: int, *, is_skipped: bool = False) -> None:
    with changing(hand) as change:
        title = scenes.find(change.state, number).title
        change.label = f"{'skipping' if is_skipped else 'the scene'} “{title}”"
        scenes.play(change.state, number, is_skipped=is_skipped)


def delete(hand: Hand, number: int) -> None:
    with changing(hand) as change:
        scenes.find(change.state, number)
        del change.state.scenes[number]


def add_line(hand: Hand, bout: int, text: str) -> None:
    with changing(hand, f"your line in bout {bout}") as change:
        change.state.fixture(bout)
        change.detail = text
        change.state.record(Remark(bout, text))


def strike_line(hand: Hand, bout: int, serial: int) -> None:
    with changing(hand, f"striking out a line in bout {bout}") as change:
        lines = [line for line in change.state.remarks.of(bout) if line.serial == serial]
        if not lines:
            raise Stale("That line has already been struck out.")
        change.state.strike(lines)
