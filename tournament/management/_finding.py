"""Finding the tournament that a command names."""

from jousting.refusal import Refusal, quoted
from tournament.models import Tournament

MOST_LISTED = 20


def find_tournament(typed: str) -> Tournament:
    kept, wanted = list(Tournament.objects.kept()), typed.strip().casefold()
    found = [each for each in kept if str(each.pk) == wanted]
    found = found or [each for each in kept if each.name.casefold() == wanted]
    if len(found) == 1:
        return found[0]
    if found:
        raise Refusal(f"Several tournaments are called {quoted(typed)}. Give an id:{_list(found)}")
    others = f"There are these:{_list(kept)}" if kept else "None has been saved yet."
    raise Refusal(f"There is no tournament {quoted(typed)}. {others}")


def _list(tournaments: list[Tournament]) -> str:
    lines = [f"\n  {each.pk}  {each.name} ({each.caption})" for each in tournaments[:MOST_LISTED]]
    more = len(tournaments) - len(lines)
    return "".join(lines) + (f"\n  and {more:,} more" if more else "")
