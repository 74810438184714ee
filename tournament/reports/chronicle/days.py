"""A chapter for each day: its rounds, then the infirmary and the night."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby

from jousting.events import Fate
from tournament.brackets.pairing import Vacancy
from tournament.progress import places, timetable
from tournament.progress.facts import Absence, Leaving, Occasion
from tournament.reports.chronicle import wordings
from tournament.reports.chronicle.annals import Annals, Meeting
from tournament.reports.chronicle.parts import Chapter, Round
from tournament.reports.chronicle.phrasing import count, listed, quotation, say, sentences, vary
from tournament.reports.chronicle.scope import Scope
from tournament.reports.chronicle.tales import tale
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
        self.meetings: dict[int, list[Meeting]] = defaultdict(list)
        self.byes: dict[int, list[str]] = defaultdict(list)
        """By stage: a bye is settled early, but belongs with its round."""
        self.entries: dict[tuple[int, str], list[LedgerEntry]] = defaultdict(list)
        self.absences: dict[int, list[Absence]] = defaultdict(list)
        self._sort_bouts()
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

    def _sort_bouts(self) -> None:
        for bout in self.annals.called:
            knights = places.knights_in(self.state, bout)
            if not knights or not self.scope.concerns(knights):
                continue
            if self.scope.knight is None and Vacancy.BYE in self.state.calls[bout].knights:
                stage = self.state.fixtures[bout].pairing.stage
                self.byes[stage].append(self.vantage.name(knights[0]))
            elif self.scope.covers(self.state, bout):
                self.meetings[self.state.calls[bout].day].append(self.annals.meeting(bout))

    def _sort_ledgers(self) -> None:
        for knight in [self.scope.knight] if self.scope.knight else sorted(self.state.entrants):
            lines = (*self.state.wounds.of(knight), *self.state.luck.of(knight))
            occasions = {line.serial: line.cause for line in lines if line.bout is None}
            for entry in ledger_of(self.vantage, knight) if occasions else ():
                if occasion := occasions.get(entry.serial):
                    self.entries[entry.day, occasion].append(entry)

    def _chapter(self, day: int) -> Chapter:
        last_call = max(
            (self.state.calls[m.card.number].serial for m in self.meetings[day]), default=0
        )
        # A departure is told before any walkover that it caused.
        early = [self._departure(each) for each in self.absences[day] if each.serial < last_call]
        late = [self._departure(each) for each in self.absences[day] if each.serial > last_call]
        opening = sentences(self._summary(day), self._arrivals(day), *early)
        closing = [
            sentences(*late),
            self._infirmary(day),
            self._night(day) if day < self.state.today else self._to_come(day),
        ]
        if self.scope.day and not (opening or self.meetings[day] or any(closing)):
            opening = "There is nothing to tell of this day."
        return Chapter(
            heading=day_heading(self.vantage, day),
            paragraphs=[opening] if opening else [],
            rounds=self._rounds(day),
            closing=[paragraph for paragraph in closing if paragraph],
        )

    def _rounds(self, day: int) -> list[Round]:
        """Round by round, with each challenge told where it was ridden."""
        spells = groupby(self.meetings[day], key=lambda meeting: meeting.card.is_challenge)
        return [told for _, spell in spells for told in self._by_stage(spell)]

    def _by_stage(self, spell: Iterable[Meeting]) -> list[Round]:
        stages = defaultdict(list)
        for meeting in spell:
            stages[meeting.card.stage].append(meeting)
        rounds = []
        for stage, meetings in sorted(stages.items()):
            byes = self.byes.pop(stage, [])
            wording = "{knights} had a bye." if len(byes) == 1 else "Byes went to {knights}."
            tales = [tale(self.annals, m.card.number, full=self.scope.full) for m in meetings]
            paragraphs = [say(wording, knights=listed(byes))] if byes else []
            rounds.append(Round(meetings[0].card.title, paragraphs, tales))
        return rounds

    def _summary(self, day: int) -> str:
        if self.scope.knight:
            return ""
        ridden = [meeting for meeting in self.meetings[day] if meeting.was_ridden]
        if not ridden:
            return vary(wordings.REST_DAY, day) if day < self.state.today else ""
        choices = wordings.FIRST_DAY if day == 1 else wordings.LATER_DAY
        opening = vary(choices, day, bouts=count(len(ridden), "bout"))
        if len(ridden) < 3:
            return opening
        tolls = (
            (sum(len(each.befell(Fate.UNHORSED)) for each in ridden), "fall", ""),
            (sum(bool(self.annals.surprise(each)) for each in ridden), "upset", ""),
            (
                sum(len(set(each.befell(Fate.OUT))) for each in ridden),
                "knight carried off",
                "knights carried off",
            ),
        )
        counted = [count(*toll) for toll in tolls if toll[0]]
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

    def _night(self, day: int) -> str:
        healed = [e.knight.name for e in self.entries[day, Occasion.NIGHT] if not e.is_luck]
        last = {
            rider.knight.number: rider
            for meeting in self.meetings[day]
            for rider in meeting.riders
            if meeting.was_ridden and self.scope.concerns([rider.knight.number])
        }
        worst = [
            r.knight.name for r in last.values() if r.after.band == "grave" and not r.after.out
        ]
        return sentences(
            vary(wordings.SLEPT_WOUNDED, day, knights=listed(worst)) if worst else "",
            vary(wordings.HEALED_OVERNIGHT, day, knights=listed(healed)) if healed else "",
        )

    def _to_come(self, day: int) -> str:
        due = len(list(self._unridden(day)))
        if not due or self.scope.knight:
            return ""
        when = "still to be ridden today" if day == self.state.today else "planned for this day"
        return f"{count(due, 'bout').capitalize()} {'is' if due == 1 else 'are'} {when}."

    def _unridden(self, day: int) -> Iterator[int]:
        for fixture in self.state.fixtures:
            bout = fixture.bout
            if bout not in self.state.calls and timetable.day_of(self.state, bout) == day:
                yield bout
