"""Reading TOML as people's editors save it, and writing it as the shipped recipes are."""

import codecs
import re
import tomllib
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from jousting.refusal import Refusal

LARGEST = 64 * 1024
"""Bytes."""
MOST_DOTS = 200
"""On a line. The time that tomllib takes grows with the square of a key's dots."""
# Word processors and phones make these of what was typed.
STRAIGHTENED = str.maketrans("“”„‘’\N{NO-BREAK SPACE}", '"""\'\' ')


def decode(data: bytes) -> str:
    _check_size(data)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", "replace")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.decode("cp1252", "replace")
    if "\0" in text or text.startswith("{\\rtf"):
        raise Refusal("This is not a recipe: save it as plain text, in UTF-8.")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    # As it is copied from a chat.
    fenced = re.fullmatch(r"```\w*\n(.*)```", text.strip(), re.DOTALL)
    return fenced[1] if fenced else text


def load(source: str) -> dict[str, Any]:
    _check_size(source.encode(errors="replace"))
    if not source.strip():
        raise Refusal("This recipe is empty.")
    if any(line.count(".") > MOST_DOTS for line in source.split("\n")):
        raise Refusal(f"A line of a recipe can have at most {MOST_DOTS} full stops.")
    try:
        return tomllib.loads(source)
    except tomllib.TOMLDecodeError as error:
        with suppress(ValueError, RecursionError):
            return tomllib.loads(source.translate(STRAIGHTENED))
        raise Refusal(f"This is not TOML, which recipes are written in. {error}.") from error
    except (ValueError, RecursionError) as error:
        raise Refusal("A number in this file is too long, or its brackets too deep.") from error


def dump(document: Mapping[str, Any]) -> str:
    """Each stat and each stance is on a line of its own."""
    # Imported late, as only the form needs it.
    import tomlkit

    def on_one_line(values: Mapping[str, Any]) -> object:
        table = tomlkit.inline_table()
        table.update(values)
        return table

    laid_out = dict(document)
    for kind in laid_out.keys() & {"stats", "stances"}:
        laid_out[kind] = tomlkit.table()
        for key, values in document[kind].items():
            laid_out[kind].add(key, on_one_line(values))
    return tomlkit.dumps(laid_out)


def _check_size(data: bytes) -> None:
    if len(data) > LARGEST:
        raise Refusal(f"A recipe can be at most {LARGEST // 1024} kB.")
