"""Whether a decoded value is of the type that its class declares."""

from functools import cache
from typing import Any

from pydantic import ConfigDict, TypeAdapter, ValidationError

EXACTLY = ConfigDict(strict=True, revalidate_instances="always")


def is_well_formed(value: object) -> bool:
    kind: Any = type(value)
    try:
        _adapter(kind).validate_python(value)
    except ValidationError:
        return False
    return True


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    # A plain dataclass takes its configuration only from a type that encloses it.
    return TypeAdapter(kind | None, config=EXACTLY)
