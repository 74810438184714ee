"""An archive's knights, and the names in it, which are outside the journal."""

from dataclasses import fields, replace

from jousting.knight_line import clean_name
from jousting.questions import Habit
from tournament import heraldry
from tournament.archive.envelope import require
from tournament.archive.reading import Contents
from tournament.limits import LONGEST_NOTE, MOST_KNIGHTS
from tournament.progress.state import Entrant


def read_entrants(contents: Contents) -> list[Entrant]:
    """One for each row of knights."""
    players = [row["name"] for row in contents.tables["player"]]
    entrants = []
    for row in contents.tables["knight"]:
        number = row["number"]
        require(number > 0, "a knight has the number 0")
        require(row["habit"] in set(Habit), f"knight {number} has an unknown habit")
        heraldry.Arms.from_code(row["arms"])
        notes = row["notes"], row["character"]
        require(max(map(len, notes)) <= LONGEST_NOTE, f"the notes on knight {number} are too long")
        player = "" if row["player"] is None else players[row["player"]]
        own = {field.name: row[field.name] for field in fields(Entrant)}
        entrants.append(replace(Entrant(**own), habit=Habit(row["habit"]), player=player))
        require(len(entrants) <= MOST_KNIGHTS, f"it has more than {MOST_KNIGHTS:,} knights")
    require(len({each.number for each in entrants}) == len(entrants), "two knights share a number")
    aliases = [name for each in entrants for name in (each.alias, each.former_alias) if name]
    names = [each.name for each in entrants] + aliases
    days = [row["name"] for row in contents.tables["day"]]
    for name in (contents.tournament["name"], *names, *players, *days):
        clean_name(name)
        require(name.splitlines() == [name], "a name runs over several lines")
    return entrants
