"""What the buttons under a bout post. The bout itself checks it, so there is no `Form`."""

from django.http import QueryDict

from tournament.actions import riding
from tournament.actions._opening import opening
from tournament.actions.riding import Move, Step, Submission
from tournament.forms.rulings import VerdictForm
from tournament.progress._opening import PREFIX


def read_step(bout: int, posted: QueryDict, step: Step) -> Move:
    cue, typed = posted.get("cue", ""), typed_answers(posted)
    is_opening = any(key.startswith(PREFIX) and entered for key, entered in typed.items())
    return (opening if is_opening else riding.stepping)(bout, cue, step, typed)


def read_answer(bout: int, posted: QueryDict, player: str | None = None) -> Move:
    return riding.answering(bout, read_submission(posted, player))


def read_submission(posted: QueryDict, player: str | None) -> Submission:
    question, dice, option = (posted.get(key, "").strip() for key in ("question", "dice", "option"))
    facets = (posted.get(name, "") for name in posted if name.startswith("option-of-"))
    option = option or "/".join(facets)
    return Submission(question, dice, option, player=player, also_typed=typed_answers(posted))


def read_verdict(bout: int, form: VerdictForm) -> Move:
    return riding.answering(bout, Submission(form.data.get("question", ""), verdict=form.verdict()))


def typed_answers(posted: QueryDict) -> dict[str, str]:
    """The page's script sends every filled box as `dice-` or `choice-` and its question's key."""
    boxes = (name for name in posted if name.startswith(("dice-", "choice-")))
    return {name.partition("-")[2]: posted.get(name, "").strip() for name in boxes}
