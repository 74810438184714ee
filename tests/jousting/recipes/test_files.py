"""A recipe's file, as people save it and as they get it wrong."""

import json
import re
from pathlib import Path
from random import Random

import pytest
from django.core.management import CommandError, call_command

from jousting.bout import Bout
from jousting.dice import Throw
from jousting.log import read_log
from jousting.refusal import Refusal
from jousting.rulesets import RULESETS, recipes
from jousting.rulesets.recipes._trial import ride_one, try_out
from tests.recipes import changed, source_of

TITLED = source_of("points", {"Three passes": "Trois passés"})


def sentences(ruleset):
    guide = ruleset.guide
    topics = (*guide.basics, *guide.steps, *guide.afterwards)
    return " ".join(text for topic in topics for _, text in topic.points)


@pytest.mark.parametrize(
    "data",
    [
        TITLED.encode("utf-8-sig"),
        TITLED.encode("utf-16"),
        TITLED.encode("cp1252"),
        TITLED.replace("\n", "\r\n").encode(),
        TITLED.replace("\n", "\r").encode(),
        TITLED.replace(' "', " “").replace('["', "[“").replace('"', "”").encode(),
        f"```toml\n{TITLED}```\n".encode(),
    ],
    ids=["marked", "utf-16", "windows", "crlf", "cr", "curled", "fenced"],
)
def test_it_is_read_however_it_was_saved(data):
    ruleset = recipes.read_file(data)
    assert ruleset.title.startswith("Trois passés")
    assert sentences(ruleset) == sentences(RULESETS["points"])


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"foe.ac +": "foe.acc +"}, "blows.3.when: There is no “foe.acc” here. .* “foe.ac”"),
        ({"points = 1": "ponts = 1"}, "blows.2.ponts: There is no such key here. .* “points”"),
        ({"default = 5,": "default = 50,"}, "stats.attack.default: 50 is outside"),
        ({"\nhp =": "\nlife ="}, "stats: A stat with the key “hp” is needed"),
        ({"\nac =": "\nroll ="}, "stats.roll: “roll” already means something"),
        ({"Armour class": "seat"}, "stats.seat.label: A roster already has a column"),
        ({'"roll == 1"': '"wounds > 1"'}, "blows.1.when: There is no “wounds”"),
        ({'"1d20"': '"1d101"'}, "strike.dice: A roll has at most 10 dice of 100 sides"),
        ({"points = 3": "points = 101"}, "end.points: This can be at most 100"),
        ({"format_version = 1": "format_version = 2"}, "reads only version 1"),
        ({"[strike]": "[strike"}, "not TOML.*line 25"),
        ({"[strike]": "#" * 66_000}, "at most 64 kB"),
        ({"[seat]": '[[blows]]\nname = "x"\nwhen = "0"\n' * 14 + "[seat]"}, "At most 16"),
    ],
)
def test_a_mistake_is_refused_with_its_key_and_its_cause(changes, message):
    with pytest.raises(Refusal, match=message):
        changed("d20", changes)


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2, 3))])
def test_a_mangled_file_is_refused_or_can_be_ridden_and_told(seed):
    rng, refused = Random(seed), 0
    junk = ['"', "[", "]", "{", "\n", "=", ".", "-", "9", "0", "true", "\0", "1.5", "[]", "{}", ""]
    for _ in range(tries := 600 if seed else 100):
        source = rng.choice(recipes.SHIPPED).source
        place = rng.randrange(len(source))
        try:
            ruleset = recipes.custom(source[:place] + rng.choice(junk) + source[place + 1 :])
        except Refusal:
            refused += 1
            continue
        entry = ruleset.arriving(ruleset.muster(rng.random(), rng))
        assert read_log(ride_one(ruleset, (entry, entry), rng).events, "AB", 0, ruleset.words)
        assert sentences(ruleset)
    assert 0 < refused < tries


def test_its_page_is_written_from_it():
    said = sentences(RULESETS["d20"])
    assert "Lance broken, if the total is at least the foe’s Armour class + " in said
    assert "Braced. −5 to Lance attack, +5 to Seat." in said
    assert "The leader wins on reaching 5 points" in sentences(changed("d20", {"s = 3": "s = 5"}))


def test_a_blow_of_its_own_is_told_by_its_name_which_stays_text():
    ruleset = changed("points", {"Broken on the body": "A {foe} {0} thump"})
    entry = ruleset.arriving(ruleset.read_stats({}))
    bout = Bout(ruleset, ruleset.read_rules({}), (entry, entry), {1: Throw(8), 2: Throw(5)})
    assert "“A {foe} {0} thump" in read_log(bout.events, ("Ann", "Bors"), 0)[0].story


def test_modifiers_are_taken_only_if_a_formula_names_them():
    assert RULESETS["points"].takes_modifiers
    assert not changed("points", {" + modifier": ""}).takes_modifiers


def test_the_example_in_the_manual_plays_with_no_warning(monkeypatch):
    monkeypatch.setattr("jousting.rulesets.recipes._trial.MOST_BOUTS", 20)
    manual = (Path(__file__).parents[3] / "docs/own-rules.md").read_text("utf-8")
    ruleset = recipes.custom(re.search(r"```toml\n(.*?)```", manual, re.S)[1])
    entry = ruleset.arriving(ruleset.read_stats({}))
    assert try_out(ruleset, (entry, entry)).warnings == []


class TestOnTheCommandLine:
    def test_a_path_does_for_a_ruleset(self, tmp_path, capsys):
        (path := tmp_path / "ours.toml").write_text(TITLED, "utf-8")

        def run(*arguments):
            call_command(*arguments, "--json")
            return json.loads(capsys.readouterr().out)

        assert run("play", f"--ruleset={path}", "--generate=4")["ruleset"] == "custom"
        bout = "Ann: prowess=4", "Bors"
        assert run("odds", str(path), *bout) == run("odds", "points", *bout)
        assert run("joust", str(path), *bout, "--seed=1") == run(
            "joust", "points", *bout, "--seed=1"
        )

    def test_what_is_wrong_with_it_is_said(self, tmp_path):
        (path := tmp_path / "ours.toml").write_text(TITLED.replace("roll == 2", "rol"), "utf-8")
        for given, cause in (
            (path, "ours.toml: blows.1.when: There is no “rol”"),
            (tmp_path, "cannot be opened"),
            ("d21", "no ruleset or file “d21”. Choose from gurps"),
        ):
            with pytest.raises(CommandError, match=cause):
                call_command("joust", str(given), "Ann", "Bors")
