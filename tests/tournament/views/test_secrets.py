"""Nothing that a player or a spectator can reach gives a secret away."""

import re
from dataclasses import replace

import pytest

from jousting.dice import Dice
from tests import contests, factories
from tests.factories import RecruitFactory, TournamentFactory, amend, hand, throw
from tests.tournament.views.addresses import pages, quick_kinds
from tests.tournament.views.visitors import game_master, player, spectator, text
from tests.tourneys import PITS
from tournament.actions import attendants, care, corrections, days, knights, scenes
from tournament.actions.riding import Step
from tournament.heraldry import Arms
from tournament.progress.facts import Modifier, Span
from tournament.progress.story import Attendant, Scene

pytestmark = pytest.mark.django_db

MASKED, HIDDEN = 2, 4
ARMS = ("azure-chevron-or", "gules-chevron-or", "vert-chevron-or", "sable-chevron-or")
OTHER_ARMS = "purpure-chevron-or"
LIVE = {"HX-Request": "true", "HX-Trigger": "live"}


def field(ruleset="gurps", **hidden_stats):
    """Ann's knight meets a non-player knight in bout 1, and Bob's meets another in bout 2."""
    recruits = [
        RecruitFactory(name=name, player=who, ruleset=ruleset, arms=arms)
        for name, who, arms in zip(
            ("Dame Ysolde", "Sir Zebulon", "Sir Odo", "Sir Hal"),
            ("Ann", "Bob", "", ""),
            ARMS,
            strict=True,
        )
    ]
    stats = RecruitFactory(ruleset=ruleset, typed=hidden_stats).stats
    return [*recruits[:-1], replace(recruits[-1], stats=stats)]


def seen_by_outsiders(tournament, *, fragments=False):
    """Everything that Ann and a spectator get, less what differs between any two tournaments."""
    seen = {}
    for visitor in player(tournament, "Ann"), spectator(tournament):
        for url in pages(visitor, bouts=(1, 2), knights=(MASKED, HIDDEN), kinds=text_kinds()):
            response = visitor.client.get(url, {"full": "on"}, headers=LIVE if fragments else {})
            whole = f"{response.status_code} {response.get('Content-Disposition')} {text(response)}"
            seen[url.replace(visitor.key, "")] = anonymous(whole, visitor.key, tournament)
    return seen


def text_kinds():
    return [kind for kind in quick_kinds() if kind != "xlsx"]


def anonymous(page, key, tournament):
    page = page.replace(key, "").replace(tournament.token, "")
    page = re.sub(rf'\A(.*?)"id": {tournament.pk},(\s+"url")', r"\1\2", page, flags=re.DOTALL)
    return re.sub(
        r'name="csrfmiddlewaretoken" value="\w+"|<svg viewBox[^>]*><path.*?</svg>', "", page
    )


def assert_alike(first, second, **how):
    theirs = seen_by_outsiders(second, **how)
    for url, page in seen_by_outsiders(first, **how).items():
        assert page.splitlines() == theirs[url].splitlines(), url


def with_a_mystery(name, who, arms, words):
    tournament = TournamentFactory(knights=field(), drawn=True)
    amend(tournament, MASKED, name=name, player=who, alias="The Black Knight")
    knights.set_arms(hand(tournament), MASKED, Arms.from_code(arms))
    for knight in 1, MASKED, HIDDEN:
        amend(tournament, knight, notes=f"{words} notes", character=f"{words} character")
    return tournament


@pytest.mark.parametrize("stage", ["mid-bout", pytest.param("over", marks=pytest.mark.slow)])
def test_who_a_mystery_knight_is_and_what_the_notes_say_make_no_difference(stage):
    pair = (
        with_a_mystery("Sir Zebulon", "Bob", ARMS[1], "Some"),
        with_a_mystery("Aaron the Usurper", "Xerxes", OTHER_ARMS, "Other"),
    )
    for tournament in pair:
        factories.rule(tournament, 1, damage=(2, 3))
        factories.call(tournament, 2)
        throw(tournament, 2, 9, 10)
        if stage == "over":
            factories.rule(tournament, 2)
            days.end_day(hand(tournament), 1)
            factories.finish(tournament)
    assert_alike(*pair, fragments=stage == "mid-bout")


def with_a_plot(words, star):
    tournament = TournamentFactory(knights=field(), drawn=True)
    knights.feature(hand(tournament), star, is_featured=True)
    attendants.appoint(hand(tournament), Attendant(0, "Pip", words, follows=star))
    scenes.write(hand(tournament), Scene(0, f"{words} ambush", star, words, knights=(star,)))
    scenes.write(hand(tournament), Scene(0, "Opening", 1, "Trumpets.", words), plays_now=True)
    corrections.bestow(hand(tournament), Modifier(None, 1, -1, words, Span.TODAY, is_secret=True))
    return tournament


@pytest.mark.parametrize("stage", ["scene", pytest.param("ridden", marks=pytest.mark.slow)])
def test_stars_unplayed_scenes_and_secret_causes_make_no_difference(stage):
    pair = with_a_plot("Some", star=2), with_a_plot("Other", star=3)
    for tournament in pair if stage == "ridden" else ():
        factories.call(tournament, 1, Step.END)
    assert_alike(*pair)


def gurps_with_hidden(skill, hp, roll, modifier, brawl):
    """Every way, the hidden knight loses the first pass by 2 and is a little hurt."""
    stats = dict.fromkeys(("lance", "shield", "riding"), skill) | {"hp": hp, "ht": skill}
    tournament = TournamentFactory(
        knights=field(**stats), drawn=True, hides_numbers=True, rolls_for_others=False
    )
    care.treat(hand(tournament), [HIDDEN], care.Treatment.WOUND, Dice.parse(brawl), "A brawl")
    corrections.give_modifier(hand(tournament), 1, HIDDEN, modifier, f"A charm of {modifier}")
    factories.call(tournament, 1)
    throw(tournament, 1, 8, roll)
    return tournament


@pytest.mark.parametrize("stage", ["mid-bout", pytest.param("decided", marks=pytest.mark.slow)])
def test_hidden_stats_dice_targets_and_wounds_make_no_difference(stage):
    pair = gurps_with_hidden(11, 40, 10, 1, "1"), gurps_with_hidden(14, 77, 14, 2, "9")
    if stage == "decided":
        for damage, tournament in enumerate(pair, start=1):
            factories.rule(tournament, 1, damage=(0, damage))
            factories.rule(tournament, 2)
    assert_alike(*pair)


def pits_with_hidden(level, save):
    """Ann's knight hits, and the hidden knight stays up by spending luck."""
    tournament = TournamentFactory(
        ruleset=PITS,
        knights=field(PITS, level=level),
        drawn=True,
        hides_numbers=True,
        rolls_for_others=False,
    )
    factories.call(tournament, 1)
    throw(tournament, 1, 9, level, save)
    return tournament


def test_hidden_luck_and_margins_make_no_difference():
    pair = pits_with_hidden(level=4, save=6), pits_with_hidden(level=6, save=4)
    assert [factories.condition(each, HIDDEN).luck for each in pair] == [3, 3]
    assert_alike(*pair)


@pytest.mark.slow
@pytest.mark.parametrize("stage", ["entries", "under way"])
@pytest.mark.parametrize("proclaim", [contests.a_melee, contests.a_trial], ids=["melee", "trial"])
def test_whose_a_mystery_knight_in_a_side_contest_is_makes_no_difference(proclaim, stage):
    pair = (
        with_a_mystery("Sir Zebulon", "", ARMS[1], "Some"),
        with_a_mystery("Aaron the Usurper", "Xerxes", OTHER_ARMS, "Other"),
    )
    for tournament, entries in zip(pair, ([1, MASKED], [1, 3]), strict=True):
        proclaim(tournament, entries)
    for tournament, knight in zip(pair, (3, MASKED), strict=True) if stage == "under way" else ():
        contests.put_in(tournament, 1, knight)
        contests.press(tournament, 1)
        contests.press(tournament, 1)
    assert_alike(*pair)


def melee_with_hidden(skill, hp, roll):
    """Either way, the hidden knight loses the pass by 2."""
    stats = dict.fromkeys(("lance", "shield", "riding"), skill) | {"hp": hp}
    tournament = TournamentFactory(
        knights=field(**stats), drawn=True, hides_numbers=True, rolls_for_others=False
    )
    contests.press(tournament, contests.a_melee(tournament, {1: 0, HIDDEN: 1}, takes_all=False))
    contests.throw(tournament, 1, 8, roll)
    contests.press(tournament, 1)
    return tournament


def trial_with_hidden(bonus):
    """Either way, the hidden knight scores 10."""
    tournament = TournamentFactory(knights=field(), drawn=True, hides_numbers=True)
    contests.press(tournament, contests.a_trial(tournament, {HIDDEN: bonus, 3: 0}, rounds=1))
    contests.throw(tournament, 1, 2, 10 - bonus)
    return tournament


@pytest.mark.slow
def test_hidden_numbers_in_a_side_contest_make_no_difference():
    assert_alike(melee_with_hidden(11, 40, 9), melee_with_hidden(14, 77, 12))
    assert_alike(trial_with_hidden(1), trial_with_hidden(5))


def test_no_page_holds_a_planted_secret_or_another_players_link():
    tournament = with_a_mystery("Aaron the Usurper", "Xerxes", OTHER_ARMS, "Planted")
    amend(tournament, 3, player="Cy")
    factories.call(tournament, 2)
    links = tournament.players.exclude(name="Ann").values_list("token", flat=True)
    own = tournament.players.get(name="Ann").token
    secrets = "Aaron", "Usurper", "Xerxes", "purpure", "Planted", own, *links
    for url, page in seen_by_outsiders(tournament).items():
        assert not [word for word in secrets if word.lower() in page.lower()], url


def test_the_game_master_sees_every_secret():
    tournament = with_a_mystery("Aaron the Usurper", "Xerxes", OTHER_ARMS, "Planted")
    page = game_master(tournament).read("knight", MASKED)
    for secret in "Aaron the Usurper", "Xerxes", "Purpure", "Planted notes", "Planted character":
        assert secret in page


def test_a_mystery_knights_player_sees_who_it_is_but_not_the_notes():
    page = player(with_a_mystery("Aaron", "Xerxes", OTHER_ARMS, "Planted"), "Xerxes").read("mine")
    assert "Aaron" in page
    assert "Planted" not in page


def test_unmasking_shows_the_knight_to_everyone():
    tournament = with_a_mystery("Aaron", "Xerxes", OTHER_ARMS, "Planted")
    assert "Aaron" not in spectator(tournament).read("bracket")
    game_master(tournament).post("unmask", MASKED)
    assert "Aaron" in spectator(tournament).read("bracket")
    assert "was unmasked, and proved to be Aaron." in spectator(tournament).read("chronicle")


def test_the_game_masters_previews_hold_what_spectators_get():
    visitor = game_master(with_a_mystery("Aaron", "Xerxes", OTHER_ARMS, "Planted"))
    assert "Aaron" not in visitor.read("preview", "json")
    assert "Aaron" in visitor.read("export", "json")


def test_the_stream_says_only_the_version():
    tournament = with_a_mystery("Aaron", "Xerxes", OTHER_ARMS, "Planted")
    assert spectator(tournament).read("events") == f"retry: 1000\ndata: {tournament.version}\n\n"


def test_a_spectator_cannot_download_the_archive():
    assert spectator(TournamentFactory()).get("export", "archive").status_code == 404


@pytest.mark.parametrize("hides_numbers", [False, True])
def test_a_total_made_with_the_foes_numbers_is_shown_only_to_those_who_see_them(hides_numbers):
    field = [
        RecruitFactory(ruleset="points", typed={"prowess": 4}, player="Ann"),
        RecruitFactory(ruleset="points", typed={"prowess": 1}),
    ]
    terms = {"ruleset": "points", "days": 1, "hides_numbers": hides_numbers}
    tournament = TournamentFactory(knights=field, drawn=True, rolls_for_others=False, **terms)
    factories.call(tournament, 1)
    factories.throw(tournament, 1, 5, 8)
    ann, watcher = player(tournament, "Ann"), spectator(tournament)
    pages = ann.read("mine"), watcher.read("bout", 1), watcher.read("screen")
    assert ["5 + 3 = 8" in page for page in pages] == [not hides_numbers] * 3
    assert "5 + 3 = 8" in game_master(tournament).read("bout", 1)
