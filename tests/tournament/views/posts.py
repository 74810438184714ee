"""A tournament at each stage of its life, and a sound body for each of its forms and buttons."""

from tests import factories
from tests.discord import ADDRESS
from tests.factories import TournamentFactory, hand, questions, state_of
from tournament.actions import purse
from tournament.actions.journal import Hand
from tournament.models import PlacedBet
from tournament.models.quotes import Quotes
from tournament.progress.riding import cue
from tournament.purse.betting import Pick, takes_bets

STAGES = ("empty", "undrawn", "drawn", "mid-bout", "over")
ANNS_PICK, ITS_PRICE = Pick(4, bout=2, foe=5), 150
OUTSIDE_THE_JOURNAL = ("purse-terms", "set-prices", "bet", "strike-bet")
STAGE_THAT_ACCEPTS = {
    **dict.fromkeys(("add-knight", "generate", "reroll", "remove-knight"), "undrawn"),
    **dict.fromkeys(("import-confirm", "draw", "settings", "edit-knight"), "undrawn"),
    **dict.fromkeys(("swap", "newcomer", "challenge", "return-to-roster", "excuse"), "drawn"),
    **dict.fromkeys(("step", "ruling", "modifier", "ride-day", "infirmary", "night"), "drawn"),
    **dict.fromkeys(("move-bout", "move-round", "add-day", "remove-day"), "drawn"),
    **dict.fromkeys(("answer", "yield", "reopen"), "mid-bout"),
    **dict.fromkeys(("result", "line", "bestow", "add-scene", "add-attendant", "pay"), "drawn"),
    **dict.fromkeys(("add-melee", "add-trial"), "drawn"),
    "champion": "over",
    "call-ready": "drawn",
    **dict.fromkeys(OUTSIDE_THE_JOURNAL, "drawn"),
}


def tournament_at(stage, **given):
    """Five knights: bout 2 is the only one on day 1 that is no bye, and Ann's knight is in it."""
    field = {"knights": 0 if stage == "empty" else 5, "players": ("Bob", "", "", "Ann")}
    tournament = TournamentFactory(**field | given, drawn=stage not in ("empty", "undrawn"))
    return _played_to(stage, tournament)


def betting_at(stage, **given):
    """The odds are shown and the purse is open. Once drawn, Ann has a bet on bout 2."""
    is_drawn = stage not in ("empty", "undrawn")
    tournament = tournament_at("drawn" if is_drawn else stage, **given)
    purse.open_purse(hand(tournament), shows_odds=True, prizes="9, 3", entry_fee=1, ransom=2, cut=5)
    if is_drawn:
        purse.set_prices(hand(tournament), 2, {ANNS_PICK: ITS_PRICE})
        purse.place_bet(Hand(tournament, "Ann"), _quote(tournament), 2)
    return _played_to(stage, tournament)


def _played_to(stage, tournament):
    if stage == "mid-bout":
        factories.call(tournament, 2)
    return factories.finish(tournament) if stage == "over" else tournament


def _quote(tournament):
    state = state_of(tournament)
    return Quotes(tournament, state).write(ANNS_PICK, ITS_PRICE) if takes_bets(state, 2) else ""


def sound_bodies(tournament):
    """By route, about bout 2 and knight 4. Whether each is accepted depends on the stage."""
    state = state_of(tournament)
    has_bout = 2 in state.fixtures
    point = cue(state, 2) if has_bout else ""
    question = next(iter(questions(tournament, 2)), "") if has_bout else ""
    stats = state.ruleset.write_stats(state.ruleset.read_stats({}))
    knight = {"name": "Sir New", "player": "Cy", "alias": "Nemo", "notes": "A", "character": "B"}
    carried = {"arms": "", "origin": "line 1", "guessed": "", "wanted": 0}
    verdict = {"winner": 0, "damage_0": 1, "damage_1": 2, "out_1": "on"}
    scene = {"title": "A feast", "text": "A", "note": "B", "when": "evening-3", "knights": 4}
    last, undone = tournament.actions.next_to_undo(), tournament.actions.next_to_redo()
    contest = {"name": "Games", "when": f"evening-{state.today}", "rounds": 2, "prize": "A ring"}
    return {
        "add-melee": contest | {"sides": "Hart, Lion", "takes_all": "on", "coins": "9"},
        "add-trial": contest | {"dice": "2d6", "takes_all": "on", "coins": "9, 3"},
        "contest-step": {"cue": "", "step": "end"},
        "settings": {"name": "Renamed", "days": 2, f"{state.ruleset.key}-both_down": "on_foot"},
        "add-knight": knight | stats,
        "edit-knight": knight | stats | {"hp": 20},
        "generate": {"strength": "seasoned", "style": "courtly", "how": "add", "count": 2},
        "reroll": {"knight": 2},
        "remove-knight": {"knight": 2},
        "import": {"text": "Sir Odo"},
        "import-earlier": {"source": tournament.pk, "healed": "on"},
        "import-confirm": knight | stats | carried,
        "habit": {"habit": "never"},
        "orders": {"rolls_unasked": "on", "stance": ""},
        "call-ready": {"day": state.today},
        "discord-id": {"discord_id": "111111111111111111"},
        "discord-connect": {"address": ADDRESS},
        "discord-choose": {"bouts": "all", "posts_days": "on"},
        "discord-tend": {"chore": "test"},
        "arms": {"field": "gules", "ordinary": "chevron"},
        "restore": {"hp": 1},
        "excuse": {"reason": "withdrawn"},
        "draw": {"seeding": "lot", "format": "swiss", "swiss-rounds": 2, "players_apart": "on"},
        "return-to-roster": {},
        "swap": {"first": 4, "second": 2},
        "newcomer": knight | stats | {"place": "seed-8"},
        "challenge": {"first": 1, "second": 2, "day": state.today},
        "step": {"cue": point, "step": "pass"},
        "answer": {"question": question, "dice": 9, "option": "keep"},
        "afoot": verdict | {"question": question},
        "hold-roll": {"question": question},
        "ruling": verdict | {"cue": point, "note": "So be it"},
        "modifier": {"knight": 4, "amount": 1, "cause": "A favour"},
        "result": verdict | {"cue": point, "note": "A hard fight"},
        "ride-so-that": {"cue": point, "winner": 5},
        "line": {"line": "The queen rose."},
        "feature": {"star": 1},
        "bestow": {"amount": -1, "cause": "A lame horse", "span": "today", "is_secret": "on"},
        "amend-modifier": {"take_off": 1},
        "add-scene": scene,
        "edit-scene": scene,
        "add-attendant": {"player": "Pip", "follows": 4, "cure": "1d6", "cures_a_day": 1},
        "cure": {"knight": 4},
        "favour": {"knight": 4},
        "ransom": {"coins": 1},
        "pay": {"payer": "treasury", "payee": "knight-4", "coins": 5, "cause": "A gift"},
        "strike-payment": {"payment": 1},
        "yield": {"knight": 4, "withdraws": "on"},
        "reopen": {"seen": state.last_serial, "keep": 5, "pair_afresh": "on"},
        "move-bout": {"day": 2},
        "move-round": {"day": 3},
        "move-scene": {"when": "evening-3"},
        "move-contest": {"when": "evening-3"},
        "champion": {"knight": 4},
        "ride-day": {"day": state.today, "with_players": ""},
        "night": {"day": state.today},
        "add-day": {"day": state.days + 1},
        "remove-day": {"day": state.days},
        "name-day": {"name": "Midsummer"},
        "infirmary": {"treatment": "wound", "amount": "1d6", "cause": "A brawl", "knights": 1},
        "undo": {"action": last.number if last else 1},
        "redo": {"action": undone.number if undone else 1},
        "replace-players-link": {"player": getattr(tournament.players.first(), "pk", 1)},
        "rename-player": {"name": "Anne"},
        "remote": {"bout": 2},
        "show-odds": {"shown": "on"},
        "purse-terms": {
            "coin": "marks",
            "prizes": "9, 3",
            "entry_fee": 1,
            "ransom": 2,
            "limit": 9,
            "cut": 5,
        },
        "set-prices": {"bout": 2, "bout-2-4": "1.5"},
        "bet": {"bout": 2, "quote": _quote(tournament), "stake": 3},
        "strike-bet": {"bet": max(PlacedBet.by_id(tournament), default=0)},
    }
