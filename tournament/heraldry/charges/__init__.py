"""Charges: the emblems on a shield. A new one is an entry in one of these modules."""

from tournament.heraldry.charges.beasts import BEASTS
from tournament.heraldry.charges.gear import GEAR
from tournament.heraldry.charges.signs import SIGNS

CHARGES = SIGNS | GEAR | BEASTS
