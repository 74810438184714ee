"""A game master's own rules: those kept for later, and a tournament's copy."""

from django.contrib.auth.models import User

from jousting.refusal import Refusal
from jousting.rulesets.recipes import RecipeRuleset
from tournament.actions.journal import Hand, all_or_nothing, changing
from tournament.limits import MOST_RECIPES
from tournament.models import KeptRecipe
from tournament.progress import rewriting


@all_or_nothing()
def keep(owner: User, ruleset: RecipeRuleset, in_place_of: int | None = None) -> KeptRecipe:
    """The same rules are kept only once, so a double click makes one recipe."""
    User.objects.select_for_update(no_key=True).get(pk=owner.pk)
    owned = KeptRecipe.objects.filter(owner=owner)
    kept = owned.filter(pk=in_place_of or 0).first() or owned.filter(source=ruleset.source).first()
    if kept is None:
        if owned.count() >= MOST_RECIPES:
            raise Refusal(
                f"You can keep at most {MOST_RECIPES} sets of rules. Delete one, and save again."
            )
        kept = KeptRecipe(owner=owner)
    kept.source, kept.title, kept.summary = ruleset.source, ruleset.title, ruleset.summary
    kept.save()
    return kept


@all_or_nothing()
def discard(owner: User, recipe: int) -> None:
    KeptRecipe.objects.filter(owner=owner, pk=recipe).delete()


def rewrite(hand: Hand, ruleset: RecipeRuleset) -> None:
    with changing(hand, "changing the rules") as change:
        if ruleset.content != change.state.ruleset.content:
            rewriting.rewrite(change.state, ruleset)
