"""The pages use nothing that iOS 16.4 or Chrome 111 lacks, since there is no build step."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SHEETS = [*ROOT.glob("static/**/*.css"), *ROOT.glob("templates/**/*.css")]
SCRIPTS = [*ROOT.glob("static/js/*.js"), *ROOT.glob("static/stage/*.js")]
PAGES = [*SCRIPTS, *ROOT.glob("templates/**/*.html")]
TOO_NEW = re.compile(
    r"popover|subgrid|light-dark\(|@scope|@starting-style|field-sizing|:user-(in)?valid"
    r"|anchor-name|<search\b|AbortSignal\.any|\.groupBy\(|withResolvers|checkVisibility"
)


def nested_rules(css):
    around = []
    for prelude, brace in re.findall(r"([^{};]*)([{}])", re.sub(r"(?s)/\*.*?\*/", "", css)):
        if brace == "}":
            around.pop()
            continue
        if any(not outer.startswith("@") for outer in around):
            yield prelude.strip()
        around.append(prelude.strip())


def test_a_nested_rule_is_told_from_one_in_a_media_query():
    assert list(nested_rules("@media print { a { top: 0; &:hover { top: 1px } } }")) == ["&:hover"]


@pytest.mark.parametrize("sheet", SHEETS, ids=lambda path: path.name)
def test_no_rule_is_nested(sheet):
    assert list(nested_rules(sheet.read_text("utf-8"))) == []


def test_no_newer_feature_is_named():
    found = {path.name: TOO_NEW.search(path.read_text("utf-8")) for path in SHEETS + PAGES}
    assert {name: match[0] for name, match in found.items() if match} == {}
