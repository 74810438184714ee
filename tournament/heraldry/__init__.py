"""Coats of arms: choosing them, granting them, blazoning them and drawing them."""

from tournament.heraldry.arms import PLAIN, Arms
from tournament.heraldry.drawing import svg
from tournament.heraldry.granting import grant
from tournament.heraldry.parts import PARTS

__all__ = ["PARTS", "PLAIN", "Arms", "grant", "svg"]
