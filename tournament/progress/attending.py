"""What an attendant can still do today, and doing it.

An attendant reads these refusals, so none names a knight, who may be masked.
"""

from tournament.progress import calling, care, ledger, places, rulings, settling, timetable
from tournament.progress.facts import LedgerLine, Modifier, Service, ServiceKind, Span
from tournament.progress.state import Stale, State
from tournament.progress.story import Attendant

TENDED = "Tended by "
FAVOUR = "’s favour"


def part_of(state: State, player: str) -> Attendant | None:
    return next((each for each in state.attendants.values() if each.player == player), None)


def in_service(state: State, player: str) -> Attendant:
    attendant = part_of(state, player)
    if attendant is None or not state.is_drawn:
        raise Stale("You have no cure or favour to give just now.")
    return attendant


def followed_by(state: State, player: str) -> int | None:
    attendant = part_of(state, player)
    return attendant.follows if attendant else None


def cures_left(state: State, attendant: Attendant) -> int:
    allowed = attendant.cures_a_day if attendant.cure else 0
    return max(0, allowed - _used_today(state, attendant, ServiceKind.CURE))


def has_favour(state: State, attendant: Attendant) -> bool:
    can_give = attendant.favour and state.ruleset.takes_modifiers
    return bool(can_give) and not _used_today(state, attendant, ServiceKind.FAVOUR)


def patients(state: State) -> list[int]:
    """The wounded who are neither dead nor riding."""
    riding = calling.engaged(state)
    conditions = {k: ledger.condition(state, k) for k in sorted(state.entrants) if k not in riding}
    return [k for k, now in conditions.items() if now.wounds and not now.is_dead(state.rules)]


def suitors(state: State) -> list[int]:
    """Those who are fit, and have a bout to come or may yet be paired for one."""
    to_come = (fixture.bout for fixture in state.fixtures if fixture.bout not in state.results)
    riding = {knight for bout in to_come for knight in places.knights_in(state, bout)}
    knights = state.entrants if timetable.unpaired_stages(state) else riding
    return [knight for knight in sorted(knights) if ledger.is_fit(state, knight)]


def cure(state: State, attendant: Attendant, knight: int, points: int) -> int:
    if not cures_left(state, attendant):
        raise Stale("You have no cure left today.")
    if knight not in patients(state):
        raise Stale("That knight cannot be tended just now, so you still have your cure.")
    before = ledger.condition(state, knight).hp
    state.record(Service(attendant.number, state.today, ServiceKind.CURE))
    care.heal(state, knight, points, TENDED + attendant.player)
    settling.settle(state)
    return ledger.condition(state, knight).hp - before


def favour(state: State, attendant: Attendant, knight: int) -> None:
    if not has_favour(state, attendant):
        raise Stale("You have no favour left to give today.")
    if knight not in suitors(state):
        raise Stale("That knight has no bout to come, so you still have your favour.")
    state.record(Service(attendant.number, state.today, ServiceKind.FAVOUR))
    cause = attendant.player + FAVOUR
    rulings.bestow(state, Modifier(None, knight, attendant.favour, cause, Span.NEXT_BOUT))


def _giver(state: State, serial: int) -> str:
    """Who gave the cure or the favour that has this serial, by today's name. Blank if nobody."""
    given = (each.attendant for each in state.services if each.serial == serial - 1)
    attendant = state.attendants.get(next(given, 0))
    return attendant.player if attendant else ""


def note_on(state: State, line: LedgerLine) -> str:
    healer = _giver(state, line.serial) if line.note.startswith(TENDED) else ""
    return TENDED + healer if healer else line.note


def cause_of(state: State, given: Modifier) -> str:
    donor = _giver(state, given.origin) if given.cause.endswith(FAVOUR) else ""
    return donor + FAVOUR if donor else given.cause


def _used_today(state: State, attendant: Attendant, kind: ServiceKind) -> int:
    done = state.services.of(attendant.number)
    return sum(service.day == state.today and service.what == kind for service in done)
