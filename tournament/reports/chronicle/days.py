"""A chapter for each day: its rounds, then the infirmary and the night."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cached_property
from math import inf

from jousting.endings import Ending
from jousting.events import Fate
from tournament.progress import ledger, places, timetable
from tournament.progress.attending import TENDED
from tournament.progress.contests import field
from tournament.progress.facts import Absence, Occasion
from tournament.reports.chronicle import wordings
from tournament.reports.chronicle.annals import Annals, Meeting
from tournament.reports.chronicle.parts import Chapter
from tournament.reports.chronicle.phrasing import (
    count,
    listed,
    quotation,
    say,
    sentences,
    vary,
)
from tournament.reports.chronicle.rounds import Rounds
from tournament.reports.chronicle.scope import Scope
from tournament.reports.knights import LedgerEntry, ledger_of
from tournament.reports.vantage import KnightCard, Vantage
from tournament.wording import within_sentence

MOST_SLEEPERS_NAMED = 3
MENDED = "got patched up"


def day_heading(vantage: Vantage, day: int) -> str:
    name = vantage.day_names.get(day)
    return f"Day {day}: {name}" if name else f"Day {day}"


class Diary:
    """What falls within the scope, sorted into days."""

    def __init__(self, annals: Annals, scope: Scope) -> None:
        self.annals, self.scope = annals, scope
        self.vantage, self.state = annals.vantage, annals.state
        self.rounds = Rounds(annals, scope)
        self.entries: dict[tuple[int, str], list[LedgerEntry]] = defaultdict(list)
        self.absences: dict[int, list[Absence]] = defaultdict(list)
        self._sort_ledgers()
        for absence in sorted(self.state.absences, key=lambda absence: absence.serial):
            if scope.concerns((absence.knight, absence.substitute)):
                self.absences[self.state.day_at(absence.serial)].append(absence)

    def chapters(self) -> list[Chapter]:
        if self.scope.day is not None:
            return [self._chapter(self.scope.day)]
        if not self.state.is_drawn:
            return []
        chapters = map(self._chapter, range(1, self.state.today + 1))
        return [each for each in chapters if each.paragraphs or each.rounds or each.closing]

    def _name(self, knight: int, *, after_day: int) -> str:
        """As it was known at that nightfall, or at the very start for day 0."""
        night = self.state.nights.get(after_day)
        serial = night.serial if night else inf if after_day else 0
        return self.annals.as_of(serial).vantage.name(knight)

    def _sort_ledgers(self) -> None:
        for knight in [self.scope.knight] if self.scope.knight else sorted(self.state.entrants):
            lines = (*self.state.wounds.of(knight), *self.state.luck.of(knight))
            occasions = {line.serial: line.cause for line in lines if line.bout is None}
            for entry in ledger_of(self.vantage, knight) if occasions else ():
                if occasion := occasions.get(entry.serial):
                    self.entries[entry.day, occasion].append(entry)

    def _chapter(self, day: int) -> Chapter:
        bouts = self.rounds.bouts[day]
        ridden = [self.annals.meeting(bout) for bout in bouts if self.annals.was_ridden(bout)]
        last_call = max((self.state.calls[bout].serial for bout in bouts), default=0)
        # A departure is told before any walkover that it caused.
        early = self._departures(day, lambda serial: serial < last_call, is_again=False)
        late = self._departures(day, lambda serial: serial > last_call, is_again=bool(early))
        cures = sorted(self.entries[day, Occasion.INFIRMARY], key=lambda entry: entry.serial)
        morning = [entry for entry in cures if entry.serial < self._first_rides.get(day, 0)]
        opening = sentences(
            self._summary(day, ridden),
            self._arrivals(day),
            self._infirmary(day, morning, wordings.BEFORE_THE_BOUTS),
            *early,
        )
        closing = [
            sentences(*late),
            self._infirmary(day, cures[len(morning) :], wordings.OFF_THE_FIELD),
            self._night(day, ridden) if day < self.state.today else self._to_come(day),
        ]
        if self.scope.day and not (opening or bouts or any(closing)):
            opening = "There is nothing to tell of this day."
        return Chapter(
            heading=day_heading(self.vantage, day),
            paragraphs=[opening] if opening else [],
            rounds=self.rounds.on(day),
            closing=[paragraph for paragraph in closing if paragraph],
        )

    @cached_property
    def _first_rides(self) -> dict[int, int]:
        """The serial with which each day's first bout or side contest began, byes aside."""
        calls = (call for call in self.state.calls if places.is_begun(self.state, call.bout))
        begun = [(call.day, call.serial) for call in calls]
        begun += [(contest.day, contest.began) for contest in field.begun(self.state)]
        return dict(sorted(begun, reverse=True))

    def _summary(self, day: int, ridden: list[Meeting]) -> str:
        if self.scope.knight:
            return ""
        if not ridden:
            is_busy = any(contest.day == day for contest in field.begun(self.state))
            return vary(wordings.REST_DAY, day) if day < self.state.today and not is_busy else ""
        choices = wordings.FIRST_DAY if day == 1 else wordings.LATER_DAY
        walkovers = list(map(self.annals.ending, self.rounds.bouts[day])).count(Ending.WALKOVER)
        besides = f" and {count(walkovers, 'walkover')}" if walkovers else ""
        opening = vary(choices, day, bouts=count(len(ridden), "bout") + besides)
        if len(ridden) < 3:
            return opening
        falls = sum(len(meeting.befell(Fate.UNHORSED)) for meeting in ridden)
        upsets = sum(bool(self.annals.surprise(meeting)) for meeting in ridden)
        put_out = sum(len(set(meeting.befell(Fate.OUT))) for meeting in ridden)
        tolls = (falls, "fall", ""), (upsets, "upset", ""), (put_out, "knight", " carried off")
        if falls == len(ridden) and not (upsets or put_out):
            return opening
        counted = [count(number, noun) + how for number, noun, how in tolls if number]
        return sentences(opening, vary(wordings.TOLL, day, toll=listed(counted)) if counted else "")

    def _arrivals(self, day: int) -> str:
        wounded = (e.knight.number for e in self.entries[day, Occasion.ARRIVAL] if not e.is_luck)
        names = [self._name(knight, after_day=day - 1) for knight in wounded]
        return say("{knights} arrived already wounded.", knights=listed(names)) if names else ""

    def _departures(self, day: int, is_now: Callable[[int], bool], *, is_again: bool) -> list[str]:
        told, leavers = [], defaultdict(list)
        for turn, absence in enumerate(self.absences[day]):
            if not is_now(absence.serial):
                continue
            name = self.annals.as_of(absence.serial).vantage.name
            if absence.substitute:
                replaced = wordings.REPLACED[turn % len(wordings.REPLACED)]
                told.append(
                    say(replaced, knight=name(absence.knight), substitute=name(absence.substitute))
                )
            else:
                leavers[absence.reason].append(name(absence.knight))
        for reason, names in leavers.items():
            told.append(say(wordings.DEPARTED[reason][is_again], knights=listed(names, len(names))))
        return told

    def _infirmary(self, day: int, cures: list[LedgerEntry], choices: Sequence[str]) -> str:
        patients: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
        for entry in cures:
            name = self._name(entry.knight.number, after_day=day)
            patients[self._treatment(entry), entry.cause][name] = None
        visits = "; ".join(_visit(*alike, list(names)) for alike, names in patients.items())
        wording = choices[(day - 1) % len(choices)]
        return say(wording, visits=visits) if visits else ""

    def _treatment(self, entry: LedgerEntry) -> str:
        if self.scope.full and entry.change is not None:
            unit = "luck" if entry.is_luck else self.vantage.hp_label
            return f"{'regained' if entry.is_gain else 'lost'} {abs(entry.change)} {unit}"
        if entry.is_luck:
            return "came by some luck" if entry.is_gain else "used up some luck"
        return MENDED if entry.is_gain else "came to harm"

    def _night(self, day: int, ridden: list[Meeting]) -> str:
        cures = [e for e in self.entries[day, Occasion.NIGHT] if not e.is_luck]
        whole = [e.knight for e in cures if self._makes_whole(e)]
        last = {
            rider.knight.number: rider
            for meeting in ridden
            for rider in meeting.riders
            if self.scope.concerns([rider.knight.number])
        }
        worst = [r.knight for r in last.values() if r.after.band == "grave" and not r.after.out]
        eased = [e.knight for e in cures if e.knight not in worst and e.knight not in whole]
        return sentences(
            self._of_some(wordings.SLEPT_WOUNDED, day, [k for k in worst if k not in whole]),
            self._of_some(wordings.HEALED_OVERNIGHT, day, eased),
            self._of_some(wordings.WHOLE_BY_MORNING, day, whole),
        )

    def _makes_whole(self, cure: LedgerEntry) -> bool:
        changes = ledger.wounds(self.state, cure.knight.number)
        return not sum(change for line, change in changes if line.serial <= cure.serial)

    def _of_some(self, deck: tuple[str, ...], day: int, knights: list[KnightCard]) -> str:
        ranked = sorted(knights, key=lambda knight: not self.annals.is_followed(knight.number))
        names = [self._name(knight.number, after_day=day) for knight in ranked]
        return vary(deck, day, knights=listed(names, MOST_SLEEPERS_NAMED)) if names else ""

    def _to_come(self, day: int) -> str:
        uncalled = (each.bout for each in self.state.fixtures if each.bout not in self.state.calls)
        due = sum(timetable.day_of(self.state, bout) == day for bout in uncalled)
        if not due or self.scope.knight:
            return ""
        when = "still to be ridden today" if day == self.state.today else "planned for this day"
        return f"{count(due, 'bout').capitalize()} {'is' if due == 1 else 'are'} {when}."


def _visit(treatment: str, cause: str, names: list[str]) -> str:
    knights = within_sentence(listed(names, len(names)))
    if treatment == MENDED and cause.startswith(TENDED):
        return f"{cause.removeprefix(TENDED)} tended {knights}"
    why = f" ({quotation(cause)})" if cause.strip() else ""
    return f"{knights} {treatment}{why}"
