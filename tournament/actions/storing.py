"""Writing what a change did to the state, in bulk."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import repeat
from typing import Any

from tournament.models import FACT_TABLES, Action, FactRow, Knight, Player, Tournament
from tournament.models._packing import Packed
from tournament.progress.facts import Fact
from tournament.progress.state import Entrant, State

SERIALS_A_QUERY = 900
"""Older SQLite takes at most 999 parameters."""


def pack_facts(state: State) -> list[Packed]:
    made = _by_table(state.recorded.values())
    return [Packed(table, map(table.encode, facts)) for table, facts in made.items()]


def store_facts(action: Action, state: State, packed: Iterable[Packed] = ()) -> None:
    """`packed` are the recorded facts, if they were made ready beforehand."""
    for new in packed or pack_facts(state):
        new.insert(tournament=repeat(action.tournament_id), made_by=repeat(action.pk))
    for table, ended in _by_table(state.struck).items():
        rows = table.objects.filter(tournament_id=action.tournament_id)
        for start in range(0, len(ended), SERIALS_A_QUERY):
            serials = [fact.serial for fact in ended[start : start + SERIALS_A_QUERY]]
            rows.filter(serial__in=serials).update(ended_by=action)


def store_entrants(
    tournament: Tournament, action: Action | None, before: State, after: State
) -> None:
    if before.entrants == after.entrants:
        return
    tournament.knights.filter(number__in=before.entrants.keys() - after.entrants.keys()).delete()
    changed = [each for each in after.entrants.values() if each != before.entrants.get(each.number)]
    players = _players(tournament, {entrant.player for entrant in changed} - {""})
    entered = []
    for entrant in changed:
        columns = _columns(entrant, players)
        if entrant.number in before.entrants:
            tournament.knights.filter(number=entrant.number).update(**columns)
        else:
            entered.append(Knight(tournament=tournament, entered_by=action, **columns))
    Knight.objects.bulk_create(entered)


def store_story(tournament: Tournament, before: State, after: State) -> None:
    for number in _changed(before.scenes, after.scenes):
        tournament.scenes.filter(number=number).delete()
        if scene := after.scenes.get(number):
            tournament.scenes.create(**vars(scene))
    for number in _changed(before.attendants, after.attendants):
        tournament.attendants.filter(number=number).delete()
        if attendant := after.attendants.get(number):
            player = _players(tournament, {attendant.player})[attendant.player]
            tournament.attendants.create(**vars(attendant) | {"player": player})


def _changed(before: Mapping[int, object], after: Mapping[int, object]) -> list[int]:
    return [number for number in {*before, *after} if before.get(number) != after.get(number)]


def clear_new_days(tournament: Tournament, before: State, after: State) -> None:
    """A removed day keeps its name for undo to bring back, but not for a new day to find."""
    if before.last_serial and after.days > before.days:
        tournament.days.filter(number__gt=before.days).delete()


def _by_table(facts: Iterable[Fact]) -> dict[type[FactRow], list[Fact]]:
    grouped = defaultdict(list)
    for fact in facts:
        grouped[FACT_TABLES[type(fact)]].append(fact)
    return grouped


def _players(tournament: Tournament, names: set[str]) -> dict[str, Player]:
    if not names:
        return {}
    known = {player.name: player for player in tournament.players.all()}
    new = [Player(tournament=tournament, name=name) for name in sorted(names - known.keys())]
    return known | {player.name: player for player in Player.objects.bulk_create(new)}


def _columns(entrant: Entrant, players: Mapping[str, Player]) -> dict[str, Any]:
    return {**vars(entrant), "player": players.get(entrant.player)}
