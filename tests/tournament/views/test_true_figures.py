"""Every figure and sentence is true, whatever has been done to the tournament."""

import re
from contextlib import suppress
from itertools import accumulate, chain, cycle
from random import Random

import pytest

from jousting.dice import Dice
from jousting.refusal import Refusal
from jousting.rulesets import RULESETS
from tests import factories, tourneys
from tests.factories import RecruitFactory, TournamentFactory, hand, state_of
from tests.tournament.actions.meddling import WEIGHTED, GameMaster
from tests.tournament.exports.occasions import content, csv_rows, text_of, workbook
from tests.tournament.views.visitors import game_master, spectator, text
from tests.tourneys import PITS
from tournament.actions import care
from tournament.actions.care import Treatment
from tournament.brackets import FORMATS
from tournament.progress import honours
from tournament.progress.draw import DrawOrder, Seeding
from tournament.reports.chronicle import Scope, chronicle
from tournament.reports.knights import ledger_of
from tournament.reports.results import results
from tournament.reports.vantage import GAME_MASTER, Vantage
from tournament.wording import minus

pytestmark = pytest.mark.django_db

# An edit of the stats moves the top from which the ledger counts down, and past bouts keep theirs.
ACTIONS = [name for name in WEIGHTED if name not in ("edit", "reroll")] + ["treat", "declare"] * 6


def figures_on(page, within):
    part = page[page.index(within) :]
    return [int(hp.replace("−", "-")) for hp in re.findall(r'"health \w+"><span>(\S+?)/', part)]


def luck_on(page, within):
    part = page[page.index(within) :]
    return [int(luck) for luck in re.findall(r'"luck">Luck <span.*?</span> (\d+) of', part)]


def by_bout(table):
    header, *rows = table
    columns = [n for n, heading in enumerate(header) if heading.endswith(("before", "after"))]
    return {int(row[0]): [row[n] for n in columns] for row in rows if row[0]}


class Books:
    """The ledger as a knight's page lists it, added up by hand."""

    def __init__(self, vantage, knight, *, is_luck):
        health = vantage.knight(knight).health
        self.lines = [line for line in ledger_of(vantage, knight) if line.is_luck == is_luck]
        full = health.max_luck if is_luck else health.max_hp
        self.balances = list(accumulate((line.change for line in self.lines), initial=full))
        self.now = self.balances[-1]

    def around(self, call):
        before = sum(line.serial < call.serial for line in self.lines)
        own = [n for n, line in enumerate(self.lines, start=1) if line.bout == call.bout]
        return self.balances[before], self.balances[max(own, default=before)]


def check_every_figure(tournament):
    state, gm = state_of(tournament), game_master(tournament)
    vantage = Vantage(tournament, GAME_MASTER)
    hp, luck = (
        {knight: Books(vantage, knight, is_luck=is_luck) for knight in state.entrants}
        for is_luck in (False, True)
    )
    document, story = results(vantage), text_of(vantage, "markdown", full=True)
    chapters = chronicle(vantage, Scope(full=True)).chapters
    tales = {tale.number: tale for day in chapters for each in day.rounds for tale in each.bouts}
    sheets = workbook(content(vantage, "xlsx"))
    placed = {row[1]: row[8] for row in sheets["Standings"].values}
    for knight in document["knights"]:
        number = knight["number"]
        assert (knight["hp"], knight["luck"]) == (hp[number].now, luck[number].now)
        page = gm.read("knight", number)
        assert figures_on(page, "portrait")[0] == hp[number].now
        if luck[number].balances[0]:
            assert luck_on(page, "portrait")[0] == luck[number].now
        changes = [row[3] for row in sheets["Wounds"].values if row[0] == knight["name"]]
        assert changes == [line.change for line in hp[number].lines]
        assert placed[knight["name"]] == hp[number].now
    listed, in_csv = map(by_bout, (sheets["Bouts"].values, csv_rows(content(vantage, "csv"))))
    for bout in document["bouts"]:
        call = state.calls.get(bout["id"])
        if not bout["ending"] or None in call.entries:
            continue
        hps, lucks = ([books[k].around(call) for k in call.knights] for books in (hp, luck))
        assert list(zip(bout["hp_before"], bout["hp_after"], strict=True)) == hps
        assert list(zip(bout["luck_before"], bout["luck_after"], strict=True)) == lucks
        row = list(chain(*hps, *(lucks if state.ruleset.has_luck else ())))
        assert listed[call.bout] == list(map(int, in_csv[call.bout])) == row
        panel = gm.read("bout", call.bout)
        assert figures_on(panel, 'class="riders"')[:2] == [after for _, after in hps]
        left = [luck[k].around(call)[1] for k in call.knights if luck[k].balances[0]]
        assert luck_on(panel, 'class="riders"')[: len(left)] == left
        if bout["ending"] != "walkover":
            told = re.findall(r"(−?\d+)/\d+", tales[call.bout].tally)
            assert told == [minus(after) for _, after in hps]
    true = {f"{minus(n)}/{books.balances[0]}" for books in hp.values() for n in books.balances}
    assert set(re.findall(r"−?\d+/\d+", story)) <= true


def meddle(ruleset, format_key, seed, steps):
    order = DrawOrder(Seeding.ROSTER, format_key)
    tournament = TournamentFactory(ruleset=ruleset, knights=5, draw=order)
    factories.ride_day(tournament, seed)
    for step, action in enumerate(Random(seed).choices(ACTIONS, k=steps)):
        with suppress(Refusal):
            getattr(GameMaster(tournament, seed * steps + step), action)()
    return tournament


@pytest.mark.parametrize(("format_key", "ruleset"), list(zip(cycle(FORMATS), RULESETS)))
def test_after_any_run_of_actions_every_figure_agrees_with_the_ledger(format_key, ruleset):
    check_every_figure(meddle(ruleset, format_key, seed=1, steps=40))


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "ruleset"), [(2, "gurps"), (3, PITS), (4, "gurps"), (5, PITS)])
@pytest.mark.parametrize("format_key", FORMATS)
def test_after_long_runs_every_figure_agrees_with_the_ledger(format_key, seed, ruleset):
    check_every_figure(meddle(ruleset, format_key, seed, steps=80))


def test_a_ruling_after_a_potion_leaves_what_the_ledger_says():
    tournament = TournamentFactory(drawn=True)
    factories.rule(tournament, 1, damage=(0, 8))
    care.treat(hand(tournament), [4], Treatment.HEAL, Dice.parse("5"), "A potion")
    factories.rule(tournament, 1, damage=(0, 6))
    assert factories.condition(tournament, 4).hp == 2
    check_every_figure(tournament)


@pytest.mark.parametrize(
    ("treatment", "told"),
    [
        ("heal", "Sir Knight 1, 3 (now 10 of 10)"),
        ("wound", "Sir Knight 1, 7 (now 0 of 10)"),
        ("grant_luck", "Sir Knight 1, 0 (now 1 of 1)"),
    ],
)
def test_the_infirmary_reports_what_was_given(treatment, told):
    field = [
        RecruitFactory(name=f"Sir Knight {n}", ruleset=PITS, typed={"level": 1}) for n in (1, 2)
    ]
    tournament = TournamentFactory(ruleset=PITS, knights=field, drawn=True, days=1)
    factories.rule(tournament, 1, damage=(3, 0))
    page = game_master(tournament).fill_in("infirmary", treatment=treatment, amount=20, knights=1)
    assert told in text(page)
    assert told.partition(" (")[0].replace(",", "") in tournament.actions.last().detail


def test_those_still_in_a_knock_out_are_in_order_of_record():
    state = tourneys.drawn(13)
    tourneys.beat(state, 13, 4)
    tourneys.beat(state, 12, 5)
    tourneys.beat(state, 9, 8)
    tourneys.beat(state, 13, 12)
    assert [row.knight for row in honours.standings(state)][:6] == [13, 9, 1, 2, 3, 6]


def test_the_standings_tell_a_bye_from_a_win():
    tournament = TournamentFactory(knights=3, drawn=True)
    assert re.search(r"0–0\s+<p[^>]*>\+1 bye<", spectator(tournament).read("standings"))
    assert spectator(tournament).get("results").json()["knights"][0]["wins"] == 1


def test_a_beaten_knights_page_gives_the_rank():
    tournament = TournamentFactory(drawn=True, days=1)
    factories.rule(tournament, 1)
    factories.rule(tournament, 2)
    assert "Rank 3" in spectator(tournament).read("knight", 4)
    assert "Rank" not in spectator(tournament).read("knight", 1)


@pytest.mark.parametrize(("knight", "stage"), [(4, 1), (2, 2)])
def test_a_knights_path_opens_on_that_knights_round(knight, stage):
    tournament = TournamentFactory(drawn=True, days=1)
    factories.rule(tournament, 2)
    factories.rule(tournament, 1)
    if stage == 1:
        factories.call(tournament, 3)
    assert spectator(tournament).get("bracket", follow=knight).context["bracket"].stage == stage


def test_arranging_pools_by_hand_shows_the_pools():
    tournament = TournamentFactory(knights=9, draw=DrawOrder(Seeding.ROSTER, "pools"))
    pools = game_master(tournament).get("swap").context["pools"]
    assert len(pools) > 1
    assert sorted(knight.number for pool in pools.values() for knight in pool) == [*range(1, 10)]


@pytest.mark.parametrize("page", [("chronicle",), ("preview", "pdf")])
def test_the_chronicle_on_the_site_tells_a_bye_from_a_win(page):
    tournament = TournamentFactory(knights=3, drawn=True)
    factories.finish(tournament)
    assert "and 1 bye</td>" in spectator(tournament).read(*page)
