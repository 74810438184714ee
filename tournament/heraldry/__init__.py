"""Coats of arms: choosing them, generating them, describing them and drawing them."""

from tournament.heraldry.arms import PLAIN, Arms
from tournament.heraldry.drawing import svg
from tournament.heraldry.granting import grant
from tournament.heraldry.parts import PARTS

__all__ = ["PARTS", "PLAIN", "Arms", "grant", "svg"]
