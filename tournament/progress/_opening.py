"""Naming the first questions of a bout that has not been called."""

from jousting.questions import Question

PREFIX = "first-"


def opening_key(bout: int, number: int, question: Question) -> str:
    return key_after(f"{PREFIX}{bout}", number, question)


def key_after(prefix: str, number: int, question: Question) -> str:
    return f"{prefix}-{number}-{question.side}-{question.title.lower().replace(' ', '-')}"
