"""The standing facts of one kind."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import chain, filterfalse
from operator import attrgetter
from typing import Generic, TypeVar

from tournament.progress.facts import Fact

F = TypeVar("F", bound=Fact)


def _only_subject(fact: Fact) -> int:
    return 0


class Register(Generic[F]):
    """They are found by their subject, oldest first."""

    def __init__(self, subject: str | None) -> None:
        self._subject_of: Callable[[F], Hashable] = (
            attrgetter(subject) if subject else _only_subject
        )
        self._facts: dict[Hashable, tuple[F, ...]] = {}

    def of(self, subject: Hashable) -> tuple[F, ...]:
        return self._facts.get(subject, ())

    def get(self, subject: Hashable = 0) -> F | None:
        found = self._facts.get(subject)
        return found[-1] if found else None

    def __getitem__(self, subject: Hashable) -> F:
        return self._facts[subject][-1]

    def __contains__(self, subject: Hashable) -> bool:
        return subject in self._facts

    def __iter__(self) -> Iterator[F]:
        return chain.from_iterable(self._facts.values())

    def __len__(self) -> int:
        """The number of subjects."""
        return len(self._facts)

    def count_among(self, subjects: Iterable[Hashable]) -> int:
        return sum(map(self._facts.__contains__, subjects))

    def has_all(self, subjects: Iterable[Hashable]) -> bool:
        return all(map(self._facts.__contains__, subjects))

    def without(self, subjects: Iterable[int]) -> list[int]:
        """Those of which there is no fact."""
        return list(filterfalse(self._facts.__contains__, subjects))

    def add(self, fact: F) -> None:
        subject = self._subject_of(fact)
        self._facts[subject] = self._facts.get(subject, ()) + (fact,)  # noqa: RUF005 (quicker)

    def extend(self, added: Iterable[F]) -> None:
        """Adding them one by one would copy a subject's facts for each."""
        by_subject = defaultdict(list)
        for fact in added:
            by_subject[self._subject_of(fact)].append(fact)
        self._facts |= {subject: (*self.of(subject), *new) for subject, new in by_subject.items()}

    def remove(self, fact: F) -> None:
        subject = self._subject_of(fact)
        self._facts[subject] = tuple(kept for kept in self._facts[subject] if kept is not fact)
        if not self._facts[subject]:
            del self._facts[subject]

    def fill_from(self, other: "Register[F]") -> None:
        self._facts = other._facts.copy()
