"""Room on the interpreter's stack.

CPython keeps frames in blocks of 16 kB, and asks the system for a block and gives it back at every
call that crosses from one to the next. Templates nest deeply enough to do that hundreds of times
in a page, which takes a tenth of its time. One very large frame gets a block with room to spare.
"""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

WORDS = 2**14
"""The block is the next power of two, so nearly as much again is left over."""


def with_room(work: Callable[..., T], *arguments: object) -> T:
    return work(*arguments)


with_room.__code__ = with_room.__code__.replace(co_stacksize=WORDS)
