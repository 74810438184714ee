import io
import json

import pytest
from django.core.management import CommandError, call_command

from tournament.actions.accounts import local_game_master
from tournament.brackets import FORMATS
from tournament.models import Tournament


def play(*arguments):
    output = io.StringIO()
    call_command("play", "--ruleset=gurps", *arguments, stdout=output, stderr=io.StringIO())
    return output.getvalue()


def results(*arguments):
    return json.loads(play(*arguments, "--json"))


def test_it_prints_the_chronicle_without_touching_a_database():
    told = play("--generate=5", "--seed=1", "--name=The May Joust")
    assert told.startswith("# The May Joust\n")
    assert "## Final standings" in told


def test_a_roster_is_seeded_in_order_ahead_of_generated_knights(tmp_path):
    roster = tmp_path / "knights.txt"
    roster.write_text("Sir Ariosto: lance=15 shield=15 riding=13 ht=12\nDame Éowyn\n", "utf-8")
    knights = results(str(roster), "--generate=2", "--days=2")["knights"]
    assert [(k["name"], k["seed"]) for k in knights[:2]] == [("Sir Ariosto", 1), ("Dame Éowyn", 2)]
    assert len(knights) == 4


def test_rules_go_to_the_ruleset_or_the_format():
    played = results("--generate=4", "--rule=third_place=yes", "--rule=recovery=full")
    assert played["rules"]["recovery"] == "full"
    assert "third" in [bout["section"] for bout in played["bouts"]]


@pytest.mark.django_db
@pytest.mark.parametrize("format_key", FORMATS)
def test_the_same_seed_gives_the_same_tournament_saved_or_not(format_key):
    arguments = "--generate=7", "--seed=5", f"--format={format_key}"
    unsaved, saved = results(*arguments), results(*arguments, "--save")
    tournament = Tournament.objects.get(owner=local_game_master())
    assert saved == unsaved | {"id": tournament.pk, "url": tournament.spectators_path}
    assert saved["over"]


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ([], "Give a roster file"),
        (["missing.txt"], "cannot be opened"),
        (["--generate=1", "--save"], "at least 2"),
        (["--generate=-3"], "from 0 to 1,024"),
        (["--generate=65", "--format=round-robin"], "at most 64"),
        (["--generate=4", "--days=0"], "from 1 to 60 days"),
        (["--generate=4", "--name= "], "A name is needed"),
        (["--generate=4", "--rule=rounds=3"], "no rule “rounds”.*third_place"),
        (["--generate=4", "--rule=third_place=maybe"], "yes or no"),
        (["--generate=4", "--rule=both_down=on_foot"], "needs a game master"),
    ],
)
def test_bad_input_is_refused_plainly(arguments, reason):
    with pytest.raises(CommandError, match=reason):
        play(*arguments)


def test_opposition_is_fitted_to_the_players_and_repeats_with_the_seed(tmp_path):
    roster = tmp_path / "party.txt"
    roster.write_text("Odo: lance=22 shield=22 riding=22 player=Ann\nBo: lance=5\n", "utf-8")
    arguments = str(roster), "--generate=6", "--opposition=hard", "--seed=1"
    played = results(*arguments)
    assert min(knight["max_hp"] for knight in played["knights"][2:]) > 13
    assert results(*arguments) == played


@pytest.mark.parametrize(("more", "cause"), [(0, "needs --generate"), (2, "has a player")])
def test_opposition_needs_knights_to_make_and_a_party(tmp_path, more, cause):
    roster = tmp_path / "knights.txt"
    roster.write_text("Odo\nBo\n", "utf-8")
    with pytest.raises(CommandError, match=cause):
        play(str(roster), f"--generate={more}", "--opposition=fair")


def test_a_melee_of_everyone_who_is_not_out_follows_that_days_bouts(tmp_path):
    roster = tmp_path / "knights.txt"
    roster.write_text("Dame Ysolde: hp=200 player=Ann\n", "utf-8")
    played = results(str(roster), "--generate=8", "--melee=1", "--seed=3")
    (melee,) = played["contests"]
    first, second = melee["sides"]
    assert (melee["kind"], melee["day"], abs(len(first) - len(second)) < 2) == ("melee", 1, True)
    assert "Dame Ysolde" in first + second
    assert melee["winners"] in (first, second, [])
    sources = [bool(wound["contest"]) for wound in played["wounds"] if wound["day"] == 1]
    assert sources == sorted(sources)
    assert sources[-1]


def test_a_melee_is_held_on_its_day_though_the_joust_has_ended():
    played = results("--generate=2", "--days=4", "--melee=4", "--seed=1", "--rule=recovery=full")
    assert (played["day"], played["contests"][0]["over"]) == (4, True)


@pytest.mark.parametrize("day", [0, 4])
def test_a_melee_on_no_day_of_the_tournament_is_refused(day):
    with pytest.raises(CommandError, match="a day from 1 to 3"):
        play("--generate=4", f"--melee={day}")
