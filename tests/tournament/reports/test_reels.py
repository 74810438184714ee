"""A bout cut into shots for the stage."""

import json
from dataclasses import asdict

import pytest

from jousting.narration import BEATS
from jousting.rulesets import RULESETS
from tests import contests, factories
from tests.factories import TournamentFactory, call, hand, state_of, throw
from tournament.actions import riding, scenes
from tournament.heraldry import Arms
from tournament.heraldry.drawing import cloth, livery
from tournament.progress.contests.steps import Step
from tournament.progress.story import Scene
from tournament.reports._screen import reels
from tournament.reports._screen.showing import riders_reel, showing
from tournament.reports._screen.strokes import OF_BEAT
from tournament.reports.bouts import bout_report
from tournament.reports.vantage import GAME_MASTER, SPECTATOR, Audience, Vantage

pytestmark = pytest.mark.django_db


def reel_of(tournament, bout=1, audience=SPECTATOR):
    vantage = Vantage(tournament, audience, state_of(tournament))
    return reels.live_reel(vantage, bout_report(vantage, bout))


def called(ruleset, **settings):
    tournament = TournamentFactory(
        knights=2, days=1, ruleset=ruleset, drawn=True, **{"players": ["Ann", "Bo"], **settings}
    )
    call(tournament, 1)
    return tournament


def kinds(reel):
    return [shot.kind for shot in reel.shots]


def acted(shot):
    return [(part.stroke, part.seat) for part in shot.parts]


def choose(tournament, *options):
    for option in options:
        submission = riding.Submission(factories.questions(tournament, 1)[0], option=option)
        riding.make_move(hand(tournament), riding.answering(1, submission))


def test_every_beat_that_has_a_stroke_is_one_that_can_be_told():
    told = {beat for ruleset in RULESETS.values() for beat in ruleset.words} | set(BEATS)
    assert set(OF_BEAT) <= told


def test_a_bout_that_has_not_been_called_has_no_reel():
    assert reel_of(TournamentFactory(drawn=True)) is None


def test_a_fall_is_shown_in_order_and_the_wound_comes_last():
    tournament = called("gurps")
    throw(tournament, 1, "2 2 2", "4 4 4")
    herald, charge, blow, outcome, victor = reel_of(tournament).shots
    assert [part.strike.faces for part in charge.parts] == [[2, 2, 2], [4, 4, 4]]
    assert [part.strike.words for part in charge.parts] == ["against 12"] * 2
    assert acted(charge) == [(None, "firm")] * 2
    assert acted(blow) == [("break", "firm"), ("miss", "reels")]
    assert acted(outcome) == [("break", "firm"), ("miss", "falls")]
    assert [shot.parts[1].health.hp for shot in (herald, charge, blow, outcome)] == [11, 11, 11, 5]
    assert (outcome.parts[1].harm, victor.winner, victor.cry) == (6, 0, "Sir Knight 1 wins")


def test_a_pass_waits_at_the_blow_for_a_save_and_then_for_luck():
    tournament = called("pits-and-perils")
    throw(tournament, 1, "2 3", "4 4")
    at_the_blow = reel_of(tournament)
    throw(tournament, 1, "2 3")
    assert kinds(at_the_blow) == kinds(reel_of(tournament)) == ["herald", "charge", "blow"]
    assert [shot.parts[0].health.hp for shot in at_the_blow.shots] == [12, 12, 10]
    choose(tournament, "spend")
    *earlier, outcome = reel_of(tournament).shots
    assert [shot.key for shot in earlier] == [shot.key for shot in at_the_blow.shots]
    saved = outcome.parts[0]
    assert (saved.seat, saved.health.luck, outcome.cry) == ("saved", 0, "Saved by luck!")
    assert [cast.words for cast in saved.others] == ["Save: failed by 2"]


@pytest.mark.parametrize(
    ("choices", "expected"),
    [
        (("helm/steady_seat", "base/steady_seat"), [("unhelm", "reels"), ("break", "reels")]),
        (("sinister_fess/shield_low", "helm/shield_low"), [("glance", "firm"), ("miss", "firm")]),
        (("helm/shield_low", "helm/shield_high"), [("hit", "firm"), ("miss", "falls")]),
    ],
)
def test_a_joust_without_dice_shows_what_each_lance_did(choices, expected):
    tournament = called("chainmail")
    choose(tournament, choices[0])
    assert kinds(reel_of(tournament)) == ["herald"]
    choose(tournament, choices[1])
    assert acted(reel_of(tournament).shots[3]) == expected


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize("hides_numbers", [False, True])
def test_under_any_rules_every_pass_is_shown_and_ends_as_the_bout_did(ruleset, hides_numbers):
    tournament = TournamentFactory(ruleset=ruleset, days=1, drawn=True, hides_numbers=hides_numbers)
    factories.ride_day(tournament)
    vantage = Vantage(tournament, SPECTATOR, state_of(tournament))
    for bout in 1, 2:
        report = bout_report(vantage, bout)
        shots = reels.replay_reel(vantage, report).shots
        outcomes = [shot for shot in shots if shot.kind in ("outcome", "halt")]
        assert [shot.story for shot in outcomes] == [logged.story for logged in report.log]
        assert [part.health for part in outcomes[-1].parts] == [r.after for r in report.riders]
        assert len({shot.key for shot in shots}) == len(shots)


def test_hidden_numbers_stay_off_the_reel():
    def ridden(*dice):
        tournament = called("gurps", players=[], hides_numbers=True)
        throw(tournament, 1, *dice)
        return tournament

    one, other = ridden("3 3 3", "3 3 4"), ridden("2 3 4", "4 4 3")
    assert kinds(reel_of(one)) == ["herald", "charge", "blow", "outcome"]
    assert reel_of(one).shots == reel_of(other).shots
    assert reel_of(one, audience=GAME_MASTER).shots != reel_of(other, audience=GAME_MASTER).shots


def test_a_mystery_knight_rides_in_the_masks_arms_and_is_not_named_in_a_foes_record():
    tournament = TournamentFactory(days=1, drawn=True)
    factories.amend(tournament, 4, alias="The Black Knight")
    for bout in 1, 2:
        factories.rule(tournament, bout)
    call(tournament, 3)
    first, final = reel_of(tournament, 1), reel_of(tournament, 3)
    assert first.mounts[1].cloth == cloth(Arms.from_code("sable"))
    assert "Sir Knight 4" not in json.dumps([asdict(first), asdict(final)])
    assert first.mounts[0].record == "First time in the lists"
    assert final.mounts[0].record == "Won 1 · beat the Black Knight"


def test_a_reel_is_as_new_as_its_bouts_last_move():
    tournament = called("gurps")
    moved = tournament.version
    factories.amend(tournament, 1, name="Dame Ysolde")
    assert reel_of(tournament).version == moved < tournament.version


@pytest.mark.parametrize(
    ("code", "paints"),
    [
        ("argent", ("#faf7ee", "#26211e")),
        ("azure-chevron-or", ("#22508f", "#e3b23c")),
        ("per-pale-gules-azure", ("#a8232b", "#faf7ee")),
    ],
)
def test_a_livery_is_a_metal_and_a_colour(code, paints):
    assert livery(Arms.from_code(code)) == paints


def test_a_melee_shows_a_players_pass_and_a_phone_only_its_own():
    tournament = TournamentFactory(knights=5, players=["Ann", "Bo"], drawn=True)
    number = contests.a_melee(tournament, {1: 0, 3: 0, 4: 1, 5: 1})
    for step in Step.BEGIN, Step.ROUND, Step.PLAYERS:
        contests.press(tournament, number, step)

    def seen_by(audience):
        return Vantage(tournament, audience, state_of(tournament))

    screen = showing(seen_by(SPECTATOR))
    assert kinds(screen.reel) == ["charge", "blow", "outcome"]
    assert screen.reel.mounts[0].name == "Sir Knight 1"
    assert len(screen.tableau.mounts) == sum(len(side.mounted) for side in screen.contest.sides)
    assert riders_reel(seen_by(Audience(player="Ann")), None).name == screen.reel.name
    assert riders_reel(seen_by(Audience(player="Bo")), None) is None


def test_a_scene_in_the_middle_of_a_melee_gives_way_when_they_ride_on():
    tournament = TournamentFactory(knights=8, drawn=True)
    number = contests.a_melee(tournament)
    contests.press(tournament, number)
    scenes.write(hand(tournament), Scene(0, "A horse bolts", day=1), plays_now=True)
    assert showing(Vantage(tournament, SPECTATOR, state_of(tournament))).scene
    contests.press(tournament, number)
    assert showing(Vantage(tournament, SPECTATOR, state_of(tournament))).contest
