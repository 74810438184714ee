from django.conf import settings
from django.db import models
from django.urls import reverse

from jousting.rulesets import recipes


class KeptRecipe(models.Model):
    """A game master's own rules. A tournament takes a copy, so changing these changes none."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="recipes")
    source = models.TextField()
    # From the source, so that a list of recipes need not read each one.
    title = models.TextField()
    summary = models.TextField(blank=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("edit-recipe", args=[self.pk])

    @property
    def key(self) -> str:
        """What tells it from the other rulesets in a form or an address."""
        return f"own-{self.pk}"

    @property
    def ruleset(self) -> recipes.RecipeRuleset:
        """It was checked when it was kept, and is read only once something is asked of it."""
        return recipes.RecipeRuleset(recipes.CUSTOM, self.source)
