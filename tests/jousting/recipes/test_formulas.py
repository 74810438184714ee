"""A stranger writes these, so anything at all must give a number or a refusal."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jousting.refusal import Refusal
from jousting.rulesets.recipes._formulas import DICE, Formula

KNOWN = {"a": 9, "b": 9, "foe.a": 9}
TOKENS = r"""
a b foe.a foe. . 0 1 7 999999999 2d6 d 0d6 + - * / // ** % < <= == != = := ( ) [ ] , ; ' " # \
and or not if else in is for lambda min max abs True None _0 __import__ a.__class__ ٣ ² 𝐚
"""

whole = st.integers(-9, 9)
formulas = st.recursive(
    st.sampled_from(["a", "b", "0", "1", "7"]),
    lambda part: st.one_of(
        st.builds(
            "{} {} {}".format,
            part,
            st.sampled_from(["+", "-", "*", "<", "<=", "==", "!=", ">", ">="]),
            part,
        ),
        st.builds("{} {} {}".format, part, st.sampled_from(["and", "or"]), part),
        st.builds("({} if {} else {})".format, part, part, part),
        st.builds("{}({}, {})".format, st.sampled_from(["min", "max"]), part, part),
        st.builds(
            str.format, st.sampled_from(["({})", "-{}", "(not {})", "abs({})", "{} // 2"]), part
        ),
    ),
    max_leaves=7,
)


@pytest.mark.parametrize(
    ("text", "value"),
    [("-1 / 2", -1), ("1 < a < 4", 1), ("(a > 1) + (a > 2)", 2), ("a − 1 × 2 ≥ 1", 1), ("007", 7)],
)
def test_arithmetic(text, value):
    assert Formula.parse(text, KNOWN).value({"a": 3}) == value


@given(formulas, whole, whole)
def test_it_means_what_python_means_for_numbers_and_for_arrays(text, a, b):
    formula = Formula.parse(text, KNOWN)
    expected = eval(text, {"a": a, "b": b})
    assert formula.value({"a": a, "b": b}) == expected
    assert np.all(formula.value({"a": np.array([a, a]), "b": np.array([b, b])}) == expected)
    assert abs(expected) <= formula.reach


def gives_a_number_or_a_refusal(text):
    try:
        formula = Formula.parse(text, KNOWN, may_roll=True)
    except Refusal as refusal:
        return str(refusal).endswith(".")
    value = formula.value(dict.fromkeys([*KNOWN, DICE], 2))
    return type(value) is int and abs(value) <= formula.reach


@pytest.mark.parametrize("examples", [150, pytest.param(3000, marks=pytest.mark.slow)])
def test_anything_else_is_refused_in_words(examples):
    soup = st.builds(
        str.join, st.sampled_from(["", " "]), st.lists(st.sampled_from(TOKENS.split()))
    )

    @settings(max_examples=examples)
    @given(soup | st.text(max_size=30))
    def check(text):
        assert gives_a_number_or_a_refusal(text)

    check()


@pytest.mark.parametrize("text", ["(" * 99 + "a" + ")" * 99, "-" * 199 + "a", "a" + "+a" * 99])
def test_the_deepest_that_fit_are_read(text):
    assert abs(Formula.parse(text, KNOWN).value({"a": 1})) in (1, 100)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("__import__('os')", "cannot have “__import__”"),
        ("foe.aa + 1", "The nearest is “foe.a”"),
        ("9 ** 9 ** 9", "out of place"),
        ("99999 * 99999", "more than 1,000,000,000"),
        ("a / b", "Divide only by a number above 0"),
        ("a / 0", "Divide only by a number above 0"),
        ("a = 1", "Write =="),
        ("a * 1.5", "whole numbers"),
        ("(a + 1", "bracket"),
        ("1d6 + 1d8", "only one kind of dice"),
        ("11d6", "at most 10 dice"),
        ("a" + " " * 200, "at most 200 characters"),
    ],
)
def test_a_mistake_names_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        Formula.parse(text, KNOWN, may_roll=True)
