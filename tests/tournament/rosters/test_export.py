from random import Random

import pytest

from jousting.rulesets import RULESETS
from tests.tournament.rosters.samples import GURPS, knights
from tournament.rosters import guard_formula, write_csv
from tournament.rosters.recruit import Recruit

FORMULAS = ["=1+1", "+Odo", "- Bo", "@Cy", "'=Di", "'Tis Ed", '="Flo"']
PUNCTUATED = ["Éowyn, “the Fair”", 'A "B"; C|D', "**Gil**", "騎士"]
LIKE_OTHER_CELLS = ["Name", "Lance", "Total", "12", "ST 12; DX 12"]
AWKWARD_NAMES = [*FORMULAS, *PUNCTUATED, *LIKE_OTHER_CELLS]


@pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)
def test_our_export_reads_back(ruleset):
    rng = Random(1)
    recruits = [
        Recruit(name, ruleset.muster(rng.random(), rng), player=player)
        for name, player in zip(AWKWARD_NAMES, ["Player", *AWKWARD_NAMES], strict=False)
    ]
    assert knights(write_csv(recruits, ruleset), ruleset) == recruits


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@A1", "\t=1"])
def test_a_spreadsheet_is_given_no_formula(text):
    assert guard_formula(text) == f"'{text}"


def test_the_blank_template_is_a_header_that_excel_takes_for_utf_8():
    header = b"\xef\xbb\xbfName,Player,Lance,Shield,Riding,HT,Hit points,Wounds\r\n"
    assert write_csv([], GURPS) == header
