"""A game master's own rules: the form, its file, and the tournaments that take them."""

import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from jousting.rulesets import RULESETS, recipes
from jousting.rulesets.recipes import _files, _trial
from jousting.rulesets.recipes._recipe import RESERVED
from tests import factories
from tests.factories import GameMasterFactory, TournamentFactory, state_of
from tests.recipes import NERVY, changed, source_of, tournament_under
from tests.tournament.views.visitors import Visitor, form_on, game_master, player, text
from tournament.actions import recipes as actions
from tournament.forms.imports import CARRIED
from tournament.models import KeptRecipe, Tournament
from tournament.reports import trials

pytestmark = pytest.mark.django_db

NEW = "/my-rules/new/"


@pytest.fixture(autouse=True)
def short_trials(monkeypatch):
    monkeypatch.setattr(_trial, "MOST_BOUTS", 5)
    yield
    trials._trial.cache_clear()


@pytest.fixture
def owner():
    return GameMasterFactory()


@pytest.fixture
def client(owner):
    return Visitor("gm", 0, owner).client


class Editor:
    """In `points`, the stats are rows 1 and 2, and the blows rows 3 to 7."""

    def __init__(self, client, path=NEW, start="points"):
        self.client, self.path = client, path
        self.page = client.get(path, {"from": start})

    @property
    def typed(self):
        return form_on(self.page, self.path)

    def send(self, typed=(), **button):
        return self.client.post(self.path, self.typed | dict(typed) | button, follow=True)

    def press(self, typed=(), **button):
        self.page = self.send(typed, **button)
        return text(self.page)


@pytest.mark.parametrize("shipped", recipes.SHIPPED, ids=lambda ruleset: ruleset.key)
def test_a_recipe_comes_through_the_form_unchanged(client, shipped):
    about = {"about-title": shipped.title, "about-summary": shipped.summary}
    file = Editor(client, start=shipped.key).send(about, download="")
    again, before = recipes.read_file(file.content), _files.load(shipped.source)
    assert _files.load(again.source) == {"heal": "1"} | before
    assert ".toml" in file["Content-Disposition"]


def test_rules_are_written_in_plain_words_kept_and_played(client):
    editor = Editor(client)
    editor.press(add="stats")
    editor.press({"stats-8-label": "Arms"}, add="stances")
    editor.press(add="blows")
    typed = {
        "about-title": "Ours",
        "stances-9-label": "Head down!",
        "stances-9-numbers": "Prowess +2; -1 guard",
        "strike-total": "Roll + Prowess + stance's prowess - the foe's stance.guard",
        "blows-3-right": "2 or total is below Foe’s Prowess",
    }
    assert "is kept for your next tournaments" in editor.press(typed, save="")
    kept = KeptRecipe.objects.get()
    recipe = kept.ruleset.recipe
    assert [stat.key for stat in recipe.stats] == ["prowess", "hp", "arms_2"]
    assert recipe.stances[0].numbers == {"prowess": 2, "guard": -1}
    assert recipe.blows[0].when.text == "roll == 2 or total < foe.prowess"
    assert len(recipe.blows) == 5

    page = client.get(f"/tournaments/new/?ruleset={kept.key}")
    assert "What do you play?" in page.text
    client.post("/tournaments/new/", form_on(page, "/tournaments/new/") | {"name": "Cup"})
    client.post(f"/my-rules/{kept.pk}/delete/")
    gm = game_master(Tournament.objects.get())
    assert "Head down!" in gm.read("rules")
    assert gm.get("export", "json").json()["ruleset"] == "custom"
    assert not KeptRecipe.objects.exists()


@pytest.mark.parametrize(
    ("box", "typed", "cause"),
    [
        ("about-title", "", "Name: This is needed."),
        ("stats-1-low", "few", "Lowest: This must be a whole number."),
        ("stats-1-champion", "7", "Master: 7 is outside this stat’s 0 to 6."),
        ("stats-1-high", "-1", "Highest: This is below the lowest"),
        ("stats-1-key", "roll", "“roll” already means something"),
        ("stats-2-label", "prowess", "A roster already has a column"),
        ("strike-dice", "2x6", "Dice: "),
        ("blows-5-damage", "1d6 + prowes", "There is no “prowes” here. The nearest is “prowess”."),
        ("blows-5-right", "foe.prowes + 6", "The nearest is “foe.prowess”."),
        ("blows-5-right", "(7", "A bracket has no partner."),
        ("blows-5-left", "totl", "The nearest is “total”."),
        ("blows-5-right", "", "Give a number or a formula to compare with."),
        ("seat-dice", "", "Dice: "),
        ("end-passes", "101", "This can be at most 100."),
        ("rest-heal", "<b>", "Natural recovery heals: "),
    ],
)
def test_a_mistake_is_shown_at_its_box_and_nothing_typed_is_lost(client, box, typed, cause):
    editor = Editor(client)
    sent = editor.typed | {"about-summary": ["Mine"], box: [typed]}
    assert cause in re.search(rf'data-wrong="{box}">(.*)', editor.press(sent, save=""))[1]
    assert editor.typed | {"csrfmiddlewaretoken": 0} == sent | {"csrfmiddlewaretoken": 0}
    assert not KeptRecipe.objects.exists()


@pytest.mark.slow
@pytest.mark.parametrize("junk", ["", "\0", "-1", "9" * 5000, "a.b = '{x}'", "é 1", "yes"])
def test_junk_in_every_box_gets_a_page(client, junk):
    editor = Editor(client, start="d20")
    kept = {"csrfmiddlewaretoken", "stats", "stances", "blows"}
    assert editor.send(dict.fromkeys(editor.typed.keys() - kept, junk), save="").status_code == 422
    assert client.post(NEW, dict.fromkeys([*kept, "add", "try"], junk)).status_code == 200


def test_the_nearest_word_goes_by_labels_too_and_a_rename_is_noted_beside_a_mistake(client):
    editor = Editor(client, start="d20")
    (target,) = (box for box, typed in editor.typed.items() if "foe.ac" in typed[0])
    page = editor.press(editor.typed | {target: ["foe.armour"], "stats-4-key": ["horse"]}, save="")
    assert "The nearest is “foe.ac”." in page
    assert "Wherever the rules say seat, they now mean horse." in page


def test_blows_are_moved_and_removed(client):
    editor = Editor(client)
    editor.press(**{"raise": "blows-5"})
    editor.press(remove="blows-3")
    assert editor.typed["blows"] == ["5", "4", "6", "7"]
    blows = recipes.read_file(editor.send(download="").content).recipe.blows
    assert [blow.points for blow in blows] == [2, 3, 1, -1]


def test_the_trial_follows_what_is_typed(client):
    typed = {"blows-3-right": "1", "trial-second_stats": "Hit points 33"}
    tried = Editor(client).press(typed, **{"try": ""})
    assert "“Strikes the barrier” can never happen" in tried
    assert "Berenice has Prowess 5, Hit points 33." in tried
    assert all(words in tried for words in ("Wins", "Falls", "Damage", "Passes in", "Pass 1."))


class TestFiles:
    def upload(self, client, source):
        file = SimpleUploadedFile("ours.toml", source.encode())
        return client.post("/my-rules/", {"file": file}, follow=True)

    def test_one_is_kept_once_and_comes_back_with_its_comments(self, client):
        source = f"# Ours\n{NERVY.source}"
        self.upload(client, source)
        self.upload(client, source)
        kept = KeptRecipe.objects.get()
        Editor(client, kept.get_absolute_url()).press(save="")
        assert client.get(f"/my-rules/{kept.pk}/file/").text == source

    def test_one_with_a_mistake_comes_back_to_be_mended(self, client):
        page = self.upload(client, source_of("points", {"roll == 2": "rol == 2"}))
        assert "blows.1.when: There is no “rol” here" in text(page)
        (shown,) = form_on(page, "/my-rules/")["text"]
        client.post("/my-rules/", {"text": shown.replace("rol ==", "roll ==")})
        assert KeptRecipe.objects.get().source == RULESETS["points"].source

    def test_one_fills_the_form_unless_it_is_wrong(self, client):
        editor = Editor(client)
        editor.press({"about-title": "Mine"}, load="", file=SimpleUploadedFile("a", b"x ="))
        assert editor.typed["about-title"] == ["Mine"]
        editor.press(load="", file=SimpleUploadedFile("a", NERVY.source.encode()))
        assert editor.typed["stats-1-label"] == ["Nerve"]


def test_only_a_hundred_are_kept(client, owner):
    KeptRecipe.objects.bulk_create(KeptRecipe(owner=owner, source=n) for n in range(100))
    editor = Editor(client)
    assert "at most 100" in editor.press({"about-title": "One more"}, save="")
    assert editor.typed["about-title"] == ["One more"]


def test_an_old_tab_is_asked_before_it_overwrites(client, owner):
    path = actions.keep(owner, NERVY).get_absolute_url()
    old, new = Editor(client, path), Editor(client, path)
    new.press({"about-title": "New"}, save="")
    assert "changed since this page was opened" in old.press({"about-title": "Old"}, save="")
    assert KeptRecipe.objects.get().title == "New"
    old.press(save="")
    assert KeptRecipe.objects.get().title == "Old"


def test_another_game_masters_are_out_of_reach(client):
    theirs = actions.keep(GameMasterFactory(), NERVY)
    for path in theirs.get_absolute_url(), f"/my-rules/{theirs.pk}/file/":
        assert client.get(path).status_code == 404
    client.post(f"/my-rules/{theirs.pk}/delete/")
    client.post("/tournaments/new/", {"name": "Cup", "ruleset": theirs.key, "days": 1})
    assert "Nerve" not in client.get(NEW, {"from": theirs.key}).text.replace('"Nerve"', "")
    assert (KeptRecipe.objects.count(), Tournament.objects.count()) == (1, 0)


def test_they_ride_a_quick_joust(client, owner):
    path = f"/quick-joust/?ruleset={actions.keep(owner, NERVY).key}"
    ridden = client.post(path, form_on(client.get(path), "/quick-joust/"), follow=True)
    assert all(words in ridden.text for words in ("Nerve 1", "1d12"))
    assert 'name="first-nerve"' in client.get("/quick-joust/").text


class TestInATournament:
    @pytest.fixture
    def cup(self, owner):
        return tournament_under(RULESETS["points"], owner=owner)

    def test_only_its_game_master_is_offered_the_form(self, cup):
        path = game_master(cup).url("rewrite")
        assert path in game_master(cup).read("rules")
        assert "rules/change" not in player(cup, "Ann").read("rules")
        assert Visitor("gm", cup.pk, GameMasterFactory()).get("rewrite").status_code == 404

    def test_rules_that_are_no_recipe_lead_to_their_house_rules(self, owner):
        gm = game_master(tournament_under(RULESETS["gurps"], owner=owner))
        assert "is not a recipe" in gm.client.get(gm.url("rewrite"), follow=True).text

    def test_a_change_is_its_own_unless_it_is_kept_too(self, client, cup):
        path = game_master(cup).url("rewrite")
        Editor(client, path).press(save="")
        assert state_of(cup).ruleset.key == "points"
        Editor(client, path).press({"about-title": "Five passes", "end-passes": 5}, save="")
        assert (state_of(cup).ruleset.recipe.passes, KeptRecipe.objects.count()) == (5, 0)
        assert "Five passes" in client.get("/").text
        Editor(client, path).press({"keep": "on"}, save="")
        assert KeptRecipe.objects.get().ruleset == state_of(cup).ruleset

    def test_a_refusal_keeps_nothing_and_loses_nothing(self, client, cup):
        editor = Editor(client, game_master(cup).url("rewrite"))
        narrowed = {f"stats-1-{box}": 1 for box in ("default", "champion", "high")}
        assert "Sir Knight 1 would no longer fit" in editor.press(narrowed, keep="on", save="")
        assert (editor.typed["stats-1-high"], KeptRecipe.objects.count()) == (["1"], 0)

    def test_knights_come_from_an_earlier_one_with_other_stats(self, owner, cup):
        later = factories.setup.create(owner, "Later", NERVY, 1, NERVY.read_rules({}))
        gm = game_master(later)
        gm.submit(gm.post("import-earlier", source=cup.pk), "import-confirm")
        assert state_of(later).sheets[4].stats["nerve"] == 1

    def test_other_rulesets_have_no_form(self):
        gm = game_master(TournamentFactory())
        assert "rules/change" not in gm.read("rules") + gm.read("settings")


def test_no_stat_can_be_taken_for_another_field_of_a_knight():
    gm = game_master(TournamentFactory(ruleset="points", knights=3))
    names = {*form_on(gm.get("add-knight"), gm.url("add-knight")), *CARRIED}
    pages = [gm.get("edit-knight", 1), gm.post("import", text="Sir Odo")]
    gm.post("draw", seeding="lot", format="single")
    for page in (*pages, gm.get("newcomer")):
        names |= set(re.findall(r'<\w+\s[^>]*?\bname="(\w+)"', page.text.partition("<main")[2]))
    assert names - RESERVED == {"prowess", "hp"}


def test_a_stats_name_is_no_formula_in_the_roster_file():
    gm = game_master(tournament_under(changed("points", {"Prowess": "=1+1"})))
    assert ",'=1+1," in gm.get("roster-file").text


def test_a_stat_with_a_new_key_is_followed_into_formulas_and_stances(client):
    editor = Editor(client, start="d20")
    assert "Wherever the rules say attack, they now mean daring" in editor.press(
        {"about-title": "Ours", "stats-1-key": "daring"}
    )
    editor.press(save="")
    recipe = KeptRecipe.objects.get().ruleset.recipe
    assert recipe.total.text == "roll + daring + stance.daring + modifier"
    assert recipe.stances[1].numbers == {"daring": 5, "ac": -5}
