"""A chapter for each day: its rounds, then the infirmary and the night."""

from bisect import bisect_left
from collections import defaultdict

from jousting.endings import Ending
from jousting.events import Fate
from tournament.progress import timetable
from tournament.progress.contests import field
from tournament.progress.facts import Absence, Leaving, Occasion
from tournament.reports.chronicle import wordings
from tournament.reports.chronicle.annals import Annals, Meeting
from tournament.reports.chronicle.parts import Chapter
from tournament.reports.chronicle.phrasing import count, listed, quotation, say, sentences, vary
from tournament.reports.chronicle.rounds import Rounds
from tournament.reports.chronicle.scope import Scope
from tournament.reports.knights import LedgerEntry, ledger_of
from tournament.reports.vantage import Vantage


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
        nightfalls = sorted(night.serial for night in self.state.nights)
        for absence in sorted(self.state.absences, key=lambda absence: absence.serial):
            if scope.concerns((absence.knight, absence.substitute)):
                self.absences[bisect_left(nightfalls, absence.serial) + 1].append(absence)

    def chapters(self) -> list[Chapter]:
        if self.scope.day is not None:
            return [self._chapter(self.scope.day)]
        if not self.state.is_drawn:
            return []
        chapters = map(self._chapter, range(1, self.state.today + 1))
        return [each for each in chapters if each.paragraphs or each.rounds or each.closing]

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
        early = [self._departure(each) for each in self.absences[day] if each.serial < last_call]
        late = [self._departure(each) for each in self.absences[day] if each.serial > last_call]
        opening = sentences(self._summary(day, ridden), self._arrivals(day), *early)
        closing = [
            sentences(*late),
            self._infirmary(day),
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
        counted = [count(number, noun) + how for number, noun, how in tolls if number]
        return sentences(opening, f"The heralds counted {listed(counted)}." if counted else "")

    def _arrivals(self, day: int) -> str:
        names = [e.knight.name for e in self.entries[day, Occasion.ARRIVAL] if not e.is_luck]
        return say("{knights} arrived already wounded.", knights=listed(names)) if names else ""

    def _departure(self, absence: Absence) -> str:
        wording = {
            Leaving.WITHDRAWN: "{knight} withdrew from the tournament.",
            Leaving.DISQUALIFIED: "{knight} was disqualified, and sent from the lists.",
            Leaving.REPLACED: "{substitute} took up the lance in place of {knight}.",
        }[absence.reason]
        substitute = self.vantage.name(absence.substitute) if absence.substitute else ""
        return say(wording, knight=self.vantage.name(absence.knight), substitute=substitute)

    def _infirmary(self, day: int) -> str:
        entries = sorted(self.entries[day, Occasion.INFIRMARY], key=lambda entry: entry.serial)
        visits = "; ".join(map(self._visit, entries))
        return say("Away from the lists, {visits}.", visits=visits) if visits else ""

    def _visit(self, entry: LedgerEntry) -> str:
        if entry.change is None:
            what = "was tended" if entry.is_gain else "was hurt"
        else:
            unit = "luck" if entry.is_luck else self.vantage.hp_label
            what = f"{'regained' if entry.is_gain else 'lost'} {abs(entry.change)} {unit}"
        cause = f" ({quotation(entry.cause)})" if entry.cause.strip() else ""
        return f"{entry.knight.name} {what}{cause}"

    def _night(self, day: int, ridden: list[Meeting]) -> str:
        healed = [e.knight.name for e in self.entries[day, Occasion.NIGHT] if not e.is_luck]
        last = {
            rider.knight.number: rider
            for meeting in ridden
            for rider in meeting.riders
            if self.scope.concerns([rider.knight.number])
        }
        worst = [
            r.knight.name for r in last.values() if r.after.band == "grave" and not r.after.out
        ]
        return sentences(
            vary(wordings.SLEPT_WOUNDED, day, knights=listed(worst)) if worst else "",
            vary(wordings.HEALED_OVERNIGHT, day, knights=listed(healed)) if healed else "",
        )

    def _to_come(self, day: int) -> str:
        uncalled = (each.bout for each in self.state.fixtures if each.bout not in self.state.calls)
        due = sum(timetable.day_of(self.state, bout) == day for bout in uncalled)
        if not due or self.scope.knight:
            return ""
        when = "still to be ridden today" if day == self.state.today else "planned for this day"
        return f"{count(due, 'bout').capitalize()} {'is' if due == 1 else 'are'} {when}."
