"""Naming the first questions of a bout that has not been called."""

from jousting.questions import Question

PREFIX = "first-"


def opening_key(bout: int, number: int, question: Question) -> str:
    return f"{PREFIX}{bout}-{number}-{question.side}-{question.title.lower().replace(' ', '-')}"
