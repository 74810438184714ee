"""Recipes of a game master's own, made by changing the text of one that ships."""

from jousting.rulesets import RULESETS, recipes
from tests import factories
from tournament.actions import knights, lineup, setup
from tournament.progress.draw import DrawOrder, Seeding
from tournament.rosters.recruit import Recruit

WITH_NERVE = {
    "[stats]": '[stats]\nnerve = { label = "Nerve", default = 1, low = 0, high = 5 }',
    "roll + prowess - foe": "roll + nerve + prowess - foe",
    '[strike]\ndice = "2d6"': '[strike]\ndice = "1d12"',
}
"""Changes to `points`: a new stat that counts, and other dice."""


def source_of(key, changes=()):
    source = RULESETS[key].source
    for old, new in dict(changes).items():
        assert old in source
        source = source.replace(old, new, 1)
    return source


def changed(key, changes=()):
    return recipes.custom(source_of(key, changes))


NERVY = changed("points", WITH_NERVE)


def tournament_under(ruleset, *, owner=None):
    """Drawn in roster order. The first knight is Ann's."""
    owner = owner or factories.GameMasterFactory()
    made = setup.create(owner, "The Lists", ruleset, 3, ruleset.read_rules({}))
    field = [
        Recruit(f"Sir Knight {n + 1}", ruleset.read_stats({}), player="" if n else "Ann")
        for n in range(4)
    ]
    knights.enter(factories.hand(made), field)
    lineup.make_draw(factories.hand(made), DrawOrder(Seeding.ROSTER))
    return made
