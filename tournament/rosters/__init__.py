"""Reading knights from lists, tables and character files, and generating them. Pure."""

from tournament.rosters.checking import Checked, check
from tournament.rosters.draft import Draft, Reading
from tournament.rosters.export import guard_formula, write_csv
from tournament.rosters.players import read_player
from tournament.rosters.reading import read_file, read_text

__all__ = [
    "Checked",
    "Draft",
    "Reading",
    "check",
    "guard_formula",
    "read_file",
    "read_player",
    "read_text",
    "write_csv",
]
