"""Coats of arms: choosing them, generating them, describing them and drawing them."""

from tournament.heraldry._canting import disguise
from tournament.heraldry.arms import PLAIN, Arms
from tournament.heraldry.drawing import svg
from tournament.heraldry.granting import grant, grant_to
from tournament.heraldry.parts import PARTS

__all__ = ["PARTS", "PLAIN", "Arms", "disguise", "grant", "grant_to", "svg"]
