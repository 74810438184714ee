"""A tournament that shows the story off: scenes, a villain, a mystery knight and a squire."""

from dataclasses import replace
from random import Random

from django.contrib.auth.models import User

from jousting.rulesets import RULESETS
from tournament.actions import attendants, corrections, days, knights, lineup, purse, scenes, setup
from tournament.actions.journal import Hand, all_or_nothing
from tournament.actions.knights import Particulars
from tournament.models import Tournament
from tournament.progress.draw import DrawOrder, Seeding
from tournament.progress.facts import Modifier, Span
from tournament.progress.story import Attendant, Scene

NAME = "Sample: The Widow’s Lists"
HEROINE, COMRADE, VILLAIN, MYSTERY = range(1, 5)
CAST = (
    Particulars(
        "Dame Ysolde",
        {},
        "Player 1",
        character="Proud, and never yields.",
        notes="Brannoc took her father’s horse and harness here last year.",
    ),
    Particulars(
        "Sir Lovel",
        {},
        "Player 2",
        character="Cheerful, and deep in debt.",
        notes="Owes Brannoc two hundred crowns.",
    ),
    Particulars(
        "Sir Brannoc the Black",
        {},
        character="Courteous to the great, cruel to the rest.",
        notes="Means to win the widow’s lands. His groom carries a very sharp knife.",
    ),
    Particulars(
        "Lady Aveline of Harth",
        {},
        alias="The Knight of the Ash",
        character="Rides like one who has practised in secret.",
        notes="The widow herself. If she wins, she need marry nobody.",
    ),
)
RENOWN = 0.7, 0.6, 0.9, 0.7
DAYS = "The Mustering", "The Feast of Lances", "The Crowning"
SCENES = (
    Scene(
        0,
        "The proclamation",
        1,
        "Trumpets sound from the gatehouse of Harth. The old lord is a year dead, and the duke has "
        "decreed that his lands will go with the widow’s consent to whoever holds these lists.\n"
        "The widow’s chair, in the middle of the stand, is empty.",
        "She is said to be ill. Anyone who asks at the castle finds her maid very short of breath.",
    ),
    Scene(
        0,
        "A shadow among the horses",
        1,
        "Long after the fires are banked, the horses stir. Someone in a dark hood slips away "
        "between the tents.",
        "Brannoc’s groom is back to finish Ysolde’s girth, which is her secret −1. If the squire "
        "looks over the harness, reveal it and take it off, on her page.",
        (HEROINE,),
        is_evening=True,
    ),
    Scene(
        0,
        "The feast of lances",
        2,
        "Brannoc rises with his cup, and drinks to the fallen: to those who fell today, and, with "
        "a bow down the table, to those who fell last year.",
        "If a player rises to it, throw down the gauntlet: Knights, then Challenge.",
        (HEROINE, VILLAIN),
        is_evening=True,
    ),
    Scene(
        0,
        "The empty chair",
        3,
        "The duke calls for the widow to come and crown the victor. Nobody stirs in the stand. "
        "Down in the lists, a knight with a blank shield begins to unlace a helm.",
        "Unmask her now, from her page, whoever has won.",
        (MYSTERY,),
        is_evening=True,
    ),
)


@all_or_nothing()
def story_for(owner: User) -> Tournament:
    """The owner's copy, made if there is none. It is drawn, and waits at its first scene."""
    if existing := setup.locked_tournaments(owner).filter(name=NAME).first():
        return existing
    ruleset = RULESETS["gurps"]
    rules = ruleset.read_rules({"recovery": "nightly"})
    hand = Hand(setup.create(owner, NAME, ruleset, len(DAYS), rules), rng=Random(1))
    for knight, renown in zip(CAST, RENOWN, strict=True):
        knights.enter_one(hand, replace(knight, stats=ruleset.muster(renown, hand.rng)))
    knights.fill(hand, 8, strength="seasoned", style="courtly")
    knights.feature(hand, VILLAIN, is_featured=True)
    attendants.appoint(hand, Attendant(0, "Player 3", "Squire", HEROINE, "1d6", 2, favour=1))
    purse.open_purse(hand, shows_odds=True, ransom=20, prizes="100, 40")
    for day, name in enumerate(DAYS, start=1):
        days.name_day(hand, day, name)
    for scene in SCENES:
        scenes.write(hand, scene)
    girth = Modifier(None, HEROINE, -1, "A girth cut half through", Span.UNTIL_REMOVED, True)
    corrections.bestow(hand, girth)
    lineup.make_draw(hand, DrawOrder(Seeding.SKILL, players_apart=True, rival=VILLAIN))
    return hand.tournament
