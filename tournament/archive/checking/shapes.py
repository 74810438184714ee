"""Whether a decoded value is of the type that its class declares."""

from collections.abc import Callable, Mapping
from dataclasses import is_dataclass
from functools import cache
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

from tournament.archive.reading import LARGEST_NUMBER, NOT_STORABLE

Test = Callable[[Any], bool]


def is_well_formed(value: object) -> bool:
    kind: Any = type(value)
    return _test_for(kind)(value)


@cache
def _test_for(hint: Any) -> Test:
    origin, arguments = get_origin(hint), get_args(hint)
    tests = [_test_for(argument) for argument in arguments if argument is not Ellipsis]
    if origin is UnionType:
        return lambda value: any(test(value) for test in tests)
    if origin is Mapping:
        # Stats and rules, whose values their ruleset vouches for.
        is_plain = _test_for(int | bool | str)
        return lambda value: type(value) is dict and all(map(is_plain, value.values()))
    if origin is list or Ellipsis in arguments:
        return lambda value: type(value) is origin and all(map(tests[0], value))
    if origin is tuple:
        return lambda value: (
            type(value) is tuple
            and len(value) == len(tests)
            and all(test(each) for test, each in zip(tests, value, strict=True))
        )
    if is_dataclass(hint):
        parts = [(name, _test_for(part)) for name, part in get_type_hints(hint).items()]
        return lambda value: (
            type(value) is hint and all(test(getattr(value, name)) for name, test in parts)
        )
    return _test_for_plain(hint)


def _test_for_plain(hint: Any) -> Test:
    if hint is int:
        return lambda value: type(value) is int and abs(value) <= LARGEST_NUMBER
    if hint is str:
        return lambda value: type(value) is str and not NOT_STORABLE.search(value)
    return lambda value: type(value) is hint
