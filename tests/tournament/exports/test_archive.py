"""An archive restores everything, or nothing."""

import json
from pathlib import Path
from random import Random

import pytest
from django.apps import apps

from jousting.refusal import Refusal
from tests import factories, tourneys
from tests.tournament.exports.occasions import content
from tests.tournament.progress.test_any_tournament import DEEDS, GameMaster, finish
from tournament.actions import journal
from tournament.actions.archives import import_archive
from tournament.archive import envelope
from tournament.archive.tables import ARCHIVED, columns, tables
from tournament.brackets import FORMATS
from tournament.models import Action, PlacedBet, Purse, Tournament
from tournament.models.states import load_state
from tournament.progress import places
from tournament.progress.draw import DrawOrder
from tournament.reports.bouts import bout_report
from tournament.reports.knights import knight_report
from tournament.reports.programme import programme
from tournament.reports.purse import purse_report
from tournament.reports.vantage import GAME_MASTER, Vantage

pytestmark = pytest.mark.django_db

VERSION_1 = Path(__file__).parents[2] / "archives" / "version-1.tiltyard.json"
VERSION_1_FINISHED = VERSION_1.with_name("version-1-finished.tiltyard.json")
"""Never regenerate these files: they stand for the archives that people already have."""


def restore(data):
    return import_archive(factories.GameMasterFactory(), data)


def archive_of(tournament):
    return content(Vantage(tournament, GAME_MASTER), "archive")


def step(tournament, *, back):
    """Undo or redo, if there is anything to."""
    actions = tournament.actions
    action = actions.next_to_undo() if back else actions.next_to_redo()
    switch = journal.undo if back else journal.redo
    return action and switch(factories.hand(tournament), action.number)


def meddled(format_key, seed, deeds):
    rng = Random(f"{format_key} {seed}")
    tournament = factories.TournamentFactory(
        knights=rng.randint(4, 7),
        players=["Ann"],
        ruleset=rng.choice([tourneys.GURPS, tourneys.PITS]),
        rules={"both_down": rng.choice(["ride_again", "on_foot", "both_lose"])},
        draw=DrawOrder(format_key=format_key),
    )
    for _ in range(deeds):
        try:
            with journal.changing(factories.hand(tournament), "meddling") as change:
                getattr(GameMaster(change.state, rng), rng.choice(DEEDS))()
        except Refusal:
            if tournament.actions.next_to_undo().label == "meddling":
                step(tournament, back=True)
    step(tournament, back=True)
    return tournament


def assert_same(original, copy):
    one, other = load_state(original), load_state(copy)
    assert (one.entrants, one.standing()) == (other.entrants, other.standing())


def edited(edit, data=None):
    """Changed and sealed again, so that the checksum does not give it away."""
    document = envelope.unseal(data or VERSION_1.read_bytes())
    edit(document["tables"], document["tournament"])
    return envelope.seal(document)


def assert_refused(data, reason):
    with pytest.raises(Refusal, match=reason):
        restore(data)
    assert not Tournament.objects.exists()
    assert not Action.objects.exists()


def test_an_archive_of_version_1_is_restored_in_mid_bout():
    tournament = restore(VERSION_1.read_bytes())
    vantage = Vantage(tournament, GAME_MASTER)
    mystery = vantage.state.entrants[2]
    assert (tournament.name, tournament.hides_numbers) == ("The Tournament of Caithness", True)
    assert (mystery.alias, mystery.notes) == ("The Black Knight", "The king’s own child.")
    assert (vantage.state.today, vantage.day_names) == (2, {1: "Midsummer Eve"})
    assert len(places.in_progress(vantage.state)) == 1
    assert step(tournament, back=False)
    assert factories.finish(tournament)


def test_a_finished_archive_of_version_1_keeps_its_champion_and_its_purse():
    vantage = Vantage(restore(VERSION_1_FINISHED.read_bytes()), GAME_MASTER)
    assert (vantage.champion.name, vantage.knight(4).status) == ("Sir Knight 2", "Dead")
    assert [(row.bet.stake, row.fortune) for row in purse_report(vantage).bets] == [(10, "won")]


def test_the_kept_archives_have_rows_of_every_table():
    kept = [json.loads(path.read_bytes())["tables"] for path in VERSION_1.parent.iterdir()]
    assert {name for archive in kept for name, rows in archive.items() if rows} == tables().keys()


def test_every_model_and_column_is_archived_or_meant_to_stay_behind():
    stays = {model.__name__ for model in apps.all_models["tournament"].values()}
    stays -= {model.__name__ for model in ARCHIVED}
    for model, listed in ARCHIVED.items():
        assert {column.name for column in columns(model)} == set(listed.split())
        stays |= {column.name for column in {*model._meta.concrete_fields} - {*columns(model)}}
    assert stays == {
        *("Attempt", "CoGameMaster", "Invitation", "KeptRecipe", "Opening", "SignInLink"),
        *("id", "tournament", "owner", "token", "created", "binned", "stamp", "held_roll"),
        *("Channel", "Letter", "has_channel", "discord_id"),
    }


def test_the_copy_has_links_of_its_own_and_the_archive_has_none():
    original = factories.TournamentFactory(players=["Ann"], drawn=True, binned=True)
    data = archive_of(original)
    copy = restore(data)
    secrets = original.token, original.players.get().token, original.owner.username
    assert not any(secret.encode() in data for secret in secrets)
    assert copy.token != original.token
    assert copy.players.get().token != original.players.get().token
    assert not copy.binned


def test_the_purse_and_its_bets_come_too():
    original = factories.TournamentFactory(players=["Ann"], drawn=True, has_purse=True)
    first, *_, last = original.knights.all()
    Purse.objects.create(tournament=original, coin="florins")
    pick = {"bout": 1, "knight": first, "foe": last}
    PlacedBet.objects.create(tournament=original, player=first.player, stake=5, price=150, **pick)
    copy = restore(archive_of(original))
    assert (copy.has_purse, Purse.of(copy).coin) == (True, "florins")
    assert list(PlacedBet.by_id(copy).values()) == list(PlacedBet.by_id(original).values())
    assert PlacedBet.objects.get(tournament=copy).knight.tournament == copy


@pytest.mark.parametrize("knights", [0, 3])
def test_a_tournament_is_restored_before_its_draw(knights):
    original = factories.TournamentFactory(knights=knights)
    assert_same(original, restore(archive_of(original)))


def test_the_copy_undoes_redoes_and_goes_on_as_the_original_does():
    original = meddled("double", 0, deeds=8)
    copy = restore(archive_of(original))
    assert json.loads(archive_of(copy))["tables"] == json.loads(archive_of(original))["tables"]
    for back in True, False:
        while action := step(original, back=back):
            assert step(copy, back=back).label == action.label
            assert_same(original, copy)
        assert not step(copy, back=back)
    for tournament in original, copy:
        with journal.changing(factories.hand(tournament), "the rest") as change:
            finish(change.state, Random(1))
    assert_same(original, copy)


@pytest.mark.parametrize("format_key", FORMATS)
@pytest.mark.parametrize(
    "seed", [1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 8))]
)
def test_whatever_a_game_master_does_can_be_restored(format_key, seed):
    original = meddled(format_key, seed, deeds=10 if seed == 1 else 70)
    assert_same(original, restore(archive_of(original)))


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda data: b"", "not a Tiltyard archive"),
        (lambda data: b"\x89PNG\xff", "not a Tiltyard archive"),
        (lambda data: b"[" * 100_000, "not a Tiltyard archive"),
        (lambda data: b'{"champion": null}', "results only"),
        (lambda data: data[:5000], "cut short"),
        (lambda data: data.replace(b"Caithness", b"Caithnest"), "checksum"),
        (lambda data: data.replace(b'"format_version":1', b'"format_version":2'), "newer"),
        (lambda data: data.replace(b'"format_version":1', b'"format_version":"1"'), "damaged"),
        (lambda data: bytes(envelope.LARGEST_ARCHIVE + 1), "64 MB"),
    ],
)
def test_a_damaged_or_newer_file_is_refused(damage, reason):
    assert_refused(damage(VERSION_1.read_bytes()), reason)


def test_an_editors_layout_does_no_harm():
    assert restore(json.dumps(json.loads(VERSION_1.read_bytes()), indent=4).encode("utf-8-sig"))


def bout_wound(tables):
    return next(row for row in tables["wound"] if row["bout"])


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (lambda _, own: own.update(ruleset_key="chess"), "needs the ruleset “chess”"),
        (lambda _, own: own.update(token="chosen"), "column “token”"),
        (lambda _, own: own.update(last_serial=3), "misnumbered"),
        (lambda tables, _: tables.update(dragon=[]), "table “dragon”"),
        (lambda tables, _: tables["knight"][0].update(player=9), "impossible player"),
        (lambda tables, _: tables["knight"][0].update(arms="plaid"), "not a coat of arms"),
        (lambda tables, _: tables["knight"][0].update(name="the black knight"), "already a knight"),
        (lambda tables, _: tables["day"].append(tables["day"][0]), "must be unique"),
        (lambda tables, _: tables["sheet"][0]["stats"].update(hp=0), "whole number"),
        (lambda tables, _: tables["seat"].pop(), "a place each"),
        (lambda tables, _: tables["result"][0].update(winner=77), "neither of its knights"),
        (lambda tables, _: bout_wound(tables).update(change=-99), "ledger does not match"),
        (lambda tables, _: tables["action"][3].update(status="undone"), "out of turn"),
        (lambda tables, _: tables["reply"][0]["answer"].update(total=99), "at action .* dice"),
    ],
)
def test_an_inconsistent_archive_is_refused(edit, reason):
    assert_refused(edited(edit), reason)


def spots(value):
    """Every place in a document where something can be changed."""
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from spots(value[key])


def mangle(rng, tables, own):
    holder, key = rng.choice(list(spots(rng.choice([own, *filter(None, tables.values())]))))
    value = holder[key]
    if rng.random() < 0.2:
        del holder[key]
    elif type(value) is int and rng.random() < 0.8:
        holder[key] = value + rng.choice([-2, -1, 1, 2, 40])
    else:
        holder[key] = rng.choice([None, 0, 1, -1, True, 1.5, "", "bye", "ruling", [], {}, 10**30])


def assert_usable(tournament):
    vantage = Vantage(tournament, GAME_MASTER)
    assert all(content(vantage, kind, full=True) for kind in ("json", "markdown", "svg"))
    assert programme(vantage)
    assert all(knight_report(vantage, knight) for knight in vantage.state.entrants)
    assert all(bout_report(vantage, fixture.bout) for fixture in vantage.state.fixtures)


def mangle_and_use(data, rng, times, *, undoing):
    for _ in range(times):
        try:
            tournament = restore(edited(lambda *parts: mangle(rng, *parts), data))
        except Refusal:
            continue
        assert_usable(tournament)
        if (state := load_state(tournament)).is_drawn:
            finish(state, rng)
        while undoing and step(tournament, back=True):
            assert_usable(tournament)


def test_a_mangled_archive_is_refused_or_usable():
    mangle_and_use(VERSION_1.read_bytes(), Random(0), 8, undoing=False)


@pytest.mark.slow
@pytest.mark.parametrize("format_key", FORMATS)
@pytest.mark.parametrize("seed", [1, 2])
def test_a_mangled_archive_is_refused_or_usable_wherever_undo_goes(format_key, seed):
    data = archive_of(meddled(format_key, seed, deeds=25))
    mangle_and_use(data, Random(seed), 60, undoing=True)
