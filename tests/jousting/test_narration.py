import re
from itertools import pairwise

import pytest

from jousting.bout import Bout
from jousting.dice import Throw
from jousting.events import Cause, HitPointsChanged, PassBegan, Told
from jousting.log import read_log
from jousting.narration import BEATS, namesakes, short_names, shorten, tell, with_names
from jousting.rulesets import RULESETS

NAMES = "Ann", "Bors"
GENDERED = r"\b(he|she|him|his|her|hers|himself|herself|man|woman|men|women|sir|lady|lord)\b"


def ridden(key, dice):
    ruleset = RULESETS[key]
    entry = ruleset.arriving(ruleset.read_stats({"luck": "0"} if ruleset.has_luck else {}))
    bout = Bout(ruleset, ruleset.read_rules({}), (entry, entry))
    for total in dice:
        bout.answer(min(bout.questions), Throw(total))
    return bout.events


@pytest.mark.parametrize(
    ("ruleset", "dice", "side", "beat"),
    [
        ("gurps", [10, 10], 0, "even"),
        ("gurps", [10, 9], 1, "hits"),
        ("gurps", [8, 12], 0, "hits_hard"),
        ("gurps", [12, 7], 1, "unhorses"),
        ("gurps", [3, 4], 1, "turns_the_blow"),
        ("gurps", [18, 10], 0, "blunders"),
        ("gurps", [13, 14], 0, "both_fall"),
        ("pits-and-perils", [3, 3], 0, "both_miss"),
        ("pits-and-perils", [7, 7, 7, 7], 0, "both_hit"),
        ("pits-and-perils", [3, 7, 7], 1, "hits"),
        ("pits-and-perils", [10, 3, 7], 0, "hits_hard"),
        ("pits-and-perils", [3, 7, 3], 1, "unhorses"),
        ("pits-and-perils", [3, 12], 1, "leaves_no_save"),
        ("pits-and-perils", [7, 7, 7, 3], 0, "outlasts"),
        ("pits-and-perils", [3, 2], 1, "blunders"),
    ],
)
def test_the_story_fits_the_pass(ruleset, dice, side, beat):
    assert [e for e in ridden(ruleset, dice) if isinstance(e, Told)] == [Told(side, beat)]


def test_no_sentence_repeats_two_passes_running():
    for beat in BEATS:
        told = [tell(Told(0, beat), NAMES, bout_seed=3, pass_number=n) for n in range(1, 9)]
        assert all(first != second for first, second in pairwise(told))


def test_bouts_open_differently():
    openings = {tell(Told(0, "hits"), NAMES, bout_seed=seed, pass_number=1) for seed in range(200)}
    assert len(openings) == len(BEATS["hits"])


def test_no_sentence_has_a_gender_a_figure_or_a_gap():
    for sentences in BEATS.values():
        for sentence in sentences:
            assert not re.search(rf"{GENDERED}|[\d{{}}]", with_names(sentence, NAMES, 0), re.I)


def test_names_are_only_text():
    names = "{foe}", r"{0.__class__} \1"
    assert with_names("{knight} beats {foe}.", names, 0) == r"{foe} beats {0.__class__} \1."


def test_the_is_a_capital_only_at_the_start_of_a_sentence():
    told = with_names("{knight} hits {foe}. {foe} sways.", ("Ann", "The Boar"), 0)
    assert told == "Ann hits the Boar. The Boar sways."


def test_names_are_shortened_unless_that_confuses_them():
    assert short_names("Dame Ysolde of Harrow", "The Boar") == ("Ysolde", "The Boar")
    assert short_names("Sir Bors of Ley", "Sir Bors") == ("Sir Bors of Ley", "Sir Bors")
    assert short_names("Princess Rowena of the March", "Prince of Ash") == (
        "Rowena",
        "Prince of Ash",
    )
    assert short_names("Merric (Halfling Barbarian)", "Odo (2)") == ("Merric", "Odo (2)")
    assert short_names("Dame Éowyn - Sam", "Jean-Luc - 2") == ("Éowyn", "Jean-Luc - 2")


def test_namesakes_are_found_anywhere_in_the_field():
    field = "Sir Bors of Ley", "Sir Hugh of Ash", "Sir Bors the Red"
    assert namesakes(field) == {"Sir Bors of Ley", "Sir Bors the Red"}
    assert shorten(field[1]) == "Hugh"


def test_a_very_long_name_after_a_title_goes_by_its_first_word():
    long = "Maximilian Aldous Fitzwilliam"
    assert short_names(f"Sir {long} of Ley", "Lady Mary Anne") == ("Maximilian", "Mary Anne")
    assert short_names(long, "Sir Odo") == (long, "Odo")


def test_the_log_sets_like_rolls_side_by_side():
    (logged,) = read_log(ridden("gurps", [10, 14, 3]), NAMES, 0)
    totals = [[rolled and rolled.total for rolled in row] for row in logged.rows]
    assert (totals, logged.harm) == ([[10, 14], [None, 3]], "Bors takes 7 (lance 4, fall 3).")


def test_the_log_shows_a_bonus_being_added():
    (logged,) = read_log(ridden("pits-and-perils", [7, 3, 6]), NAMES, 0)
    assert logged.rolls_in_words == [
        "Ann, attack: 7 + 2 = 9 needing 9, hits",
        "Bors, attack: 3 + 2 = 5 needing 9, misses",
        "Bors, save: 6 needing 7, failed by 1",
    ]


def test_a_rulings_damage_is_told_apart_from_the_passes():
    events = [PassBegan(1), Told(0, "even"), HitPointsChanged(1, -4, Cause.RULING)]
    log = read_log(events, NAMES, 0)
    assert [(each.title, each.damage) for each in log] == [("Pass 1", [0, 0]), ("Ruling", [0, 4])]
