"""Charges: the emblems on a shield. A new one is an entry in one of these modules."""

from tournament.heraldry.charges._namesakes import NAMESAKES
from tournament.heraldry.charges.beasts import BEASTS
from tournament.heraldry.charges.gear import GEAR
from tournament.heraldry.charges.signs import SIGNS

BY_LOT = (*SIGNS, *GEAR, *BEASTS)
"""Adding to these would change what a seed gives."""
CHARGES = SIGNS | GEAR | BEASTS | NAMESAKES
