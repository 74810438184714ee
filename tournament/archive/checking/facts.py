"""Checks on one fact, which hold wherever in the journal it counts."""

from collections.abc import Iterable

from jousting import events
from jousting.fields import Field, Rules, Stats, read_fields
from jousting.knight_line import clean_name
from jousting.narration import BEATS
from jousting.refusal import Refusal
from jousting.rulesets import Ruleset, recipes
from tournament import heraldry
from tournament.archive.checking.contests import check_terms
from tournament.archive.checking.shapes import is_well_formed
from tournament.archive.envelope import Unsound, reason_for, require
from tournament.archive.reading import Row
from tournament.brackets import FORMATS
from tournament.limits import LONGEST_NOTE, MOST_DAYS
from tournament.models import FactRow
from tournament.progress import facts

CAUSES, FATES, OCCASIONS = set(events.Cause), set(events.Fate), set(facts.Occasion)


def read_fact(ruleset: Ruleset | None, table: type[FactRow], row: Row, where: str) -> facts.Fact:
    """With no ruleset, only its shape is checked."""
    try:
        fact = table.decode({column: row[column] for column in table.columns()})
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise Unsound(f"{where} cannot be read") from error
    require(is_well_formed(fact), f"{where} cannot be read")
    try:
        if ruleset:
            _check_fact(ruleset, fact)
    except Refusal as refusal:
        raise Unsound(f"in {where}, {reason_for(refusal)}") from refusal
    return fact


def _check_fact(ruleset: Ruleset, fact: facts.Fact) -> None:
    require(1 <= getattr(fact, "day", 1) <= MOST_DAYS, "its day is out of range")
    require(getattr(fact, "bout", None) != 0, "there is no bout 0")
    match fact:
        case facts.Terms(days, rules):
            require(1 <= days <= MOST_DAYS, f"a tournament cannot last {days} days")
            _check_rules(ruleset.house_rules, rules)
        case facts.Rewrite(source):
            require(isinstance(ruleset, recipes.RecipeRuleset), "it rewrites what is no recipe")
            recipes.custom(source)
        case facts.Sheet(_, stats):
            _check_stats(ruleset, stats)
        case facts.Draw(format_key, size, options):
            require(format_key in FORMATS, "its format is not known here")
            _check_rules(FORMATS[format_key].fields, options)
            require(FORMATS[format_key](size, options).stages, "its format has no rounds")
            require(fact.seeding in set(facts.Seeding), "its seeding is not known here")
        case facts.Edit():
            _check_edit(fact)
        case facts.Modifier(bout=bout, span=span):
            spans = set(facts.Span) if bout else set(facts.Span) - {facts.Span.BOUT}
            require(span in spans, "its span is not known here")
        case facts.Call():
            _check_call(ruleset, fact)
        case facts.Result():
            _check_events(ruleset, fact.events)
        case facts.Contest():
            check_terms(fact)
        case facts.Clash():
            _check_call(ruleset, fact.call)
            _check_events(ruleset, fact.events)
        case facts.Wound(bout=int()) | facts.Wound(contest=int()):
            require(fact.cause in CAUSES, "its cause is not known here")
        case facts.LedgerLine(bout=None, contest=None):
            require(fact.cause in OCCASIONS, "its cause is not known here")


def _check_edit(edit: facts.Edit) -> None:
    for text in edit.before, edit.after:
        match edit.field:
            case "arms":
                heraldry.Arms.from_code(text)
            case "character":
                require(len(text) <= LONGEST_NOTE, "its text is too long")
            case "alias" | "former_alias" | "name":
                is_blank = not text and edit.field != "name"
                require(is_blank or clean_name(text) == text, "its name is impossible")
            case _:
                raise Refusal("it edits what cannot be edited")


def _check_rules(declared: Iterable[Field], rules: Rules) -> None:
    require(all(isinstance(value, int | str) for value in rules.values()), "a rule cannot be read")
    by_key = {field.key: field for field in declared}
    typed = {key: by_key[key].write(value) if key in by_key else "" for key, value in rules.items()}
    require(read_fields(by_key.values(), typed, "rule") == rules, "its rules are not all there")


def _check_stats(ruleset: Ruleset, stats: Stats) -> None:
    require(stats.keys() == {stat.key for stat in ruleset.stats}, "its stats are not these rules’")
    require(ruleset.read_stats(ruleset.write_stats(stats)) == stats, "its stats are impossible")


def _check_call(ruleset: Ruleset, call: facts.Call) -> None:
    _check_rules(ruleset.house_rules, call.rules)
    for knight, entry in zip(call.knights, call.entries, strict=True):
        require(isinstance(knight, int) == bool(entry), "its knights and their figures differ")
        if entry:
            _check_stats(ruleset, entry.stats)
            has_luck = 0 <= entry.luck <= ruleset.full_luck(entry.stats)
            require(has_luck and entry.hp <= entry.stats["hp"], "a knight is more than whole")


def _check_events(ruleset: Ruleset, told: Iterable[events.Event]) -> None:
    require(all(_is_tellable(ruleset, event) for event in told), "its events cannot be told")


def _is_tellable(ruleset: Ruleset, event: events.Event) -> bool:
    match event:
        case events.PassBegan(number):
            return number > 0
        case events.Charged():
            return True
        case events.Told(_, beat) if beat not in BEATS and beat not in ruleset.words:
            return False
        case events.HitPointsChanged(_, _, cause) if cause not in CAUSES:
            return False
        case events.Befell(_, fate) if fate not in FATES:
            return False
    return event.side in (0, 1)
