import pytest

from jousting.knight_line import clean_name, split_line
from jousting.refusal import Refusal


@pytest.mark.parametrize(
    ("line", "name", "typed"),
    [
        ("Sir Odo, the Grim", "Sir Odo, the Grim", {}),
        ("Odo: the Grim: Lance = 14, ht=12,0", "Odo: the Grim", {"lance": "14", "ht": "12,0"}),
        ("Odo: player=O'Neil", "Odo", {"player": "O'Neil"}),
        ('Odo: player="Ann Lee" ht=9', "Odo", {"player": "Ann Lee", "ht": "9"}),
        ("Odo: player=“Ann Lee”", "Odo", {"player": "Ann Lee"}),
        ("Odo: player='Ann Lee'", "Odo", {"player": "Ann Lee"}),
    ],
)
def test_a_line_splits_into_a_name_and_values(line, name, typed):
    assert split_line(line) == (name, typed)


@pytest.mark.parametrize(
    ("line", "cause"),
    [("Odo lance=14", "a colon"), ("Odo: ht=9 tall", "“tall”"), ("Odo: ht=9 HT=9", "twice")],
)
def test_a_bad_line_is_refused_with_its_cause(line, cause):
    with pytest.raises(Refusal, match=cause):
        split_line(line)


def test_a_name_is_tidied():
    assert clean_name(" E\u0301owyn\u00a0 the\n\u202eFair ") == "Éowyn the Fair"


@pytest.mark.parametrize("text", ["", "\u200b", "x" * 81, "Odo\x1b[0m"])
def test_a_bad_name_is_refused(text):
    with pytest.raises(Refusal):
        clean_name(text)
