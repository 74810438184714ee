"""The chronicle does not repeat itself, and does not change its story."""

import re
from collections import Counter
from random import Random

import pytest

from jousting.narration import BEATS
from jousting.questions import Verdict
from jousting.rulesets import RULESETS
from tests import tourneys
from tests.jousting.test_narration import GENDERED
from tests.tournament.exports.occasions import amend, seen
from tournament.brackets import FORMATS
from tournament.progress import care, draw, honours, nights, riding, roster, rulings, settling
from tournament.progress.facts import Leaving, Modifier, Span
from tournament.reports.chronicle import Scope, chronicle, wordings
from tournament.reports.chronicle.phrasing import NUMBERS, nth
from tournament.reports.vantage import SPECTATOR
from tournament.rosters.recruit import Recruit

LONG_PHRASE = 5
"""Words, once the names are out."""
NAME = re.compile(r"Knight \d+(’s)?|\{\w+\}(’s)?")
NUMBER = re.compile(rf"\b({'|'.join([*NUMBERS[2:], *map(nth, range(2, 20))])})\b")
FIELDS = {"single": 16, "double": 8, "round-robin": 6, "swiss": 8, "pools": 8}
"""Each gives about 16 bouts: fewer in a Swiss that loses knights."""
OPTIONS = {"single": {"third_place": "yes"}, "swiss": {"rounds": "4"}}


def mustered(ruleset, format_key, seed, *, size=0, days=1, players=3, **rules):
    state, rng = tourneys.entered(0, ruleset=ruleset, days=days, **rules), Random(seed)
    field = [
        Recruit(
            name=f"Knight {n}",
            stats=state.ruleset.muster(rng.random(), rng),
            player="Ann" * (n <= players),
        )
        for n in range(1, (size or FIELDS[format_key]) + 1)
    ]
    roster.enter(state, field, rng)
    options = OPTIONS.get(format_key, {})
    draw.make_draw(state, draw.DrawOrder(draw.Seeding.LOT, format_key, options), rng)
    return state


def played(ruleset, format_key, seed, **terms):
    state = mustered(ruleset, format_key, seed, **terms)
    nights.play_out(state, Random(seed))
    return state


def tales_of(told):
    return [tale for chapter in told.chapters for each in chapter.rounds for tale in each.bouts]


def prose(told):
    yield from told.opening
    for chapter in told.chapters:
        yield from chapter.paragraphs
        yield from (paragraph for each in chapter.rounds for paragraph in each.paragraphs)
        yield from chapter.closing
    yield from (tale.story for tale in tales_of(told))
    yield from (honour.text for honour in told.honours)


def repeats(paragraphs):
    heard = Counter()
    for paragraph in paragraphs:
        for sentence in re.split(r"(?<=[.!?]) ", NAME.sub("", paragraph).lower()):
            words = tuple(re.findall(r"[\w’#]+", NUMBER.sub("#", sentence)))
            runs = (words[n : n + LONG_PHRASE] for n in range(len(words) - LONG_PHRASE + 1))
            heard.update({words, *runs} - {()})
    return sorted(" ".join(words) for words, times in heard.items() if times > 1)


def every_wording():
    decks = [deck for name, deck in vars(wordings).items() if name.isupper()]
    decks += [*wordings.STANCES.values(), *wordings.DEPARTED.values()]
    return [wording for deck in decks if isinstance(deck, tuple) for wording in deck]


def test_a_repeat_is_found_whatever_the_names_and_numbers():
    assert repeats(["Knight 1 fell at the third.", "Knight 2 fell at the ninth."])
    assert repeats(["Alas, it took a very long time.", "Knight 3 said it took a very long nap."])


def test_no_two_wordings_share_a_long_phrase():
    filled = (
        w.replace("{passes}", "two passes").replace("{nth}", "third") for w in every_wording()
    )
    assert repeats(filled) == []


def test_no_wording_has_a_gender_or_a_figure():
    assert [each for each in every_wording() if re.search(rf"{GENDERED}|\d", each, re.I)] == []


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize("format_key", FORMATS)
@pytest.mark.parametrize("seeds", [[0], pytest.param(range(1, 7), marks=pytest.mark.slow)])
def test_no_phrase_comes_twice_in_a_day_of_sixteen_bouts(ruleset, format_key, seeds):
    for seed in seeds:
        rules = {"both_down": ("ride_again", "less_damage", "both_lose")[seed % 3]}
        rules |= {"deadly": "yes" if seed == 4 else "no"}
        state = played(ruleset, format_key, seed, players=16 if seed % 2 else 3, **rules)
        assert len(state.results) >= 12
        assert {call.day for call in state.calls} == {1}
        assert repeats(prose(chronicle(seen(state), Scope()))) == [], seed


@pytest.mark.parametrize("ruleset", RULESETS)
def test_nor_in_the_whole_of_sixteen_knights_over_three_days(ruleset):
    state = played(ruleset, "single", 1, days=3)
    assert repeats(prose(chronicle(seen(state), Scope()))) == []


@pytest.mark.parametrize("at_table", [False, True])
@pytest.mark.parametrize("winner", [0, None])
def test_nor_when_the_game_master_decides_them_all(at_table, winner):
    state = tourneys.drawn(32)
    for bout in range(1, 17 if winner == 0 else 14):
        rulings.declare(state, bout, Verdict(winner), f"Word {bout}.", at_table=at_table)
    assert repeats(tale.story for tale in tales_of(chronicle(seen(state), Scope()))) == []


def test_nor_in_sixteen_walkovers():
    state = tourneys.drawn(32)
    for knight in range(17, 33):
        rulings.excuse(state, knight, Leaving.WITHDRAWN)
    for bout in range(1, 17):
        tourneys.call(state, bout)
    alone = (chronicle(seen(state), Scope(bout=bout)) for bout in range(1, 17))
    assert repeats(tales_of(told)[0].story for told in alone) == []


def test_a_crowded_day_leaves_the_next_its_full_choice():
    state = played("points", "round-robin", 2, size=8, days=2, recovery="full")
    for day in 1, 2:
        assert repeats(prose(chronicle(seen(state), Scope(day=day)))) == []


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_full_account_uses_all_of_a_beats_sentences_before_any_again(ruleset):
    state = played(ruleset, "single", 1)
    told = tales_of(chronicle(seen(state), Scope(full=True)))
    account = NAME.sub("", " ".join(each.story for tale in told for each in tale.passes))
    for sentences in (BEATS | dict(state.ruleset.words)).values():
        times = [account.count(NAME.sub("", each)) for each in sentences]
        assert max(times) - min(times) <= 1, sentences


@pytest.mark.parametrize("ruleset", RULESETS)
def test_figures_and_the_rules_name_are_only_in_the_full_account(ruleset):
    state = mustered(ruleset, "single", 1, size=8, days=3)
    care.wound(state, 1, 1, "A bad oyster")
    if state.ruleset.takes_modifiers:
        rulings.bestow(state, Modifier(None, 1, 1, "New spurs", Span.UNTIL_REMOVED))
    nights.play_out(state, Random(1))

    def figures(**scope):
        told = chronicle(seen(state), Scope(**scope))
        lines = [*prose(told), *(placing.condition for placing in told.standings)]
        lines += (t.tally + "".join(p.story for p in t.passes) for t in tales_of(told))
        text = re.sub(r"(Knight|bout) \d+", "", " ".join(lines))
        return set(
            re.findall(rf"\+1|\d+|\bH[PT]\b|damage\b|{re.escape(state.ruleset.title)}", text)
        )

    assert figures() == figures(knight=1) == set()
    assert state.ruleset.title in figures(full=True)
    assert ("+1" in figures(full=True)) == state.ruleset.takes_modifiers


def stories(state, **scope):
    return {tale.number: tale.story for tale in tales_of(chronicle(seen(state), Scope(**scope)))}


@pytest.mark.parametrize(
    ("ruleset", "format_key"), list(zip(RULESETS, [*FORMATS, "double"], strict=False))
)
def test_a_bout_is_not_retold_when_later_ones_are_ridden(ruleset, format_key):
    """Bouts are called together, and finished in any order."""
    state, rng, posted = mustered(ruleset, format_key, 3, days=2), Random(3), {}
    while not honours.is_over(state):
        wave = riding.next_wave(state, with_players=True)
        rides = {bout: riding.begin(state, bout, rng) for bout in wave}
        for bout in rng.sample(wave, len(wave)):
            if rides[bout]:
                rides[bout].ride_to_end()
                settling.settle(state)
                posted |= stories(state, bout=bout)
        if not wave:
            nights.end_day(state, rng)
    assert len(posted) > 8
    assert posted.items() <= stories(state).items()


def test_a_long_tournament_reads_the_same_in_every_scope():
    state = played("points", "round-robin", 1, size=14, days=3, recovery="full")
    whole = {tale.number: tale for tale in tales_of(chronicle(seen(state), Scope(full=True)))}
    for scope in {"day": 3}, {"knight": 2}, {"bout": 70}:
        part = tales_of(chronicle(seen(state), Scope(full=True, **scope)))
        ridden = [tale for tale in part if tale.conditions]
        assert ridden == [whole[tale.number] for tale in ridden] != []
    assert stories(state) == {number: tale.story for number, tale in whole.items()}


@pytest.mark.parametrize("hides_numbers", [False, True])
@pytest.mark.parametrize("full", [False, True])
def test_a_mask_does_not_show_whether_a_player_is_behind_it(hides_numbers, full):
    state = played(tourneys.PITS, "double", 2, days=2)
    amend(state, 5, alias="The Black Knight")
    other = state.copy()
    amend(other, 5, player="Bo")
    first, second = (
        chronicle(seen(each, SPECTATOR, hides_numbers=hides_numbers), Scope(full=full))
        for each in (state, other)
    )
    assert first == second


def test_a_star_changes_nothing():
    state = played(tourneys.GURPS, "single", 2)
    before = chronicle(seen(state), Scope())
    amend(state, 9, is_featured=True)
    assert chronicle(seen(state), Scope()) == before
