"""The form in which a game master writes a recipe, and the one that takes its file."""

from tournament.forms.recipes._editor import RecipeEditor
from tournament.forms.recipes._file import RecipeFileForm

__all__ = ["RecipeEditor", "RecipeFileForm"]
