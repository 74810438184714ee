from argparse import ArgumentParser
from random import Random
from typing import Any

from jousting.bout import Bout, count_passes
from jousting.dice import Throw
from jousting.endings import Ending
from jousting.log import read_log
from jousting.management._rulesets import read_ruleset
from jousting.management.base import PlainCommand, add_json_flag, add_riding_arguments, split_rules
from jousting.management.knights import add_bout_arguments, read_knights, read_unattended_rules
from jousting.questions import Afoot, Choice, Habit, Roll, answer_unasked
from jousting.refusal import Refusal, quoted


class Command(PlainCommand):
    help = "Ride one bout and tell it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_bout_arguments(parser)
        parser.add_argument("--dice", metavar="13,8,…", help="every total, in the rules' order")
        parser.add_argument(
            "--choices", metavar="A,B,…", help="every stance or aim/position, in the rules' order"
        )
        add_riding_arguments(parser)
        add_json_flag(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        ruleset = read_ruleset(options["ruleset"])
        rules = read_unattended_rules(ruleset, split_rules(options["rule"]))
        names, entries = read_knights(ruleset, options["knights"], self.warn)
        bout = Bout(ruleset, rules, entries)
        rng = Random(options["seed"])
        _ride(bout, options["dice"], options["choices"], rng)
        if options["json"]:
            self.print_json(_summary(bout, names))
        else:
            self.stdout.write(_account(bout, names, rng.getrandbits(32)))


def _ride(bout: Bout, dice: str | None, choices: str | None, rng: Random) -> None:
    totals, keys = (typed.split(",") if typed else [] for typed in (dice, choices))
    used = chosen = 0
    while bout.questions:
        number, question = next(iter(bout.questions.items()))
        assert not isinstance(question, Afoot)
        if dice is not None and isinstance(question, Roll):
            bout.answer(number, _scripted(question, totals, used, bout.pass_number))
            used += 1
        elif choices is not None and isinstance(question, Choice) and not question.by_habit:
            bout.answer(number, _chosen(question, keys, chosen, bout.pass_number))
            chosen += 1
        else:
            bout.answer(number, answer_unasked(question, Habit.ALWAYS_SAVE, rng))
    if used < len(totals):
        raise Refusal(f"Too many dice: the bout was over after {used} of the {len(totals)} rolls.")
    if chosen < len(keys):
        raise Refusal(f"Too many choices: the bout was over after {chosen} of the {len(keys)}.")


def _chosen(choice: Choice, keys: list[str], chosen: int, pass_number: int) -> str:
    whose = ("first", "second")[choice.side]
    which = f"choice {chosen + 1} (pass {pass_number}, the {whose} knight’s {choice.title.lower()})"
    if chosen == len(keys):
        raise Refusal(f"Too few choices: the bout needs {which}.")
    allowed = {option.key.casefold(): option.key for option in choice.options}
    key = allowed.get(keys[chosen].strip().casefold())
    if key is None:
        raise Refusal(
            f"{quoted(keys[chosen])} is not allowed as {which}. "
            f"Choose from {', '.join(allowed.values())}."
        )
    return key


def _scripted(roll: Roll, totals: list[str], used: int, pass_number: int) -> Throw:
    which = f"roll {used + 1} (pass {pass_number}, {roll.title.lower()}, {roll.dice})"
    if used == len(totals):
        raise Refusal(f"Too few dice: the bout needs {which}.")
    try:
        return roll.dice.read(totals[used])
    except Refusal as refusal:
        raise Refusal(f"Impossible {which}: {refusal}") from refusal


def _winner(bout: Bout, names: tuple[str, str]) -> str | None:
    return None if not bout.outcome or bout.outcome.winner is None else names[bout.outcome.winner]


def _summary(bout: Bout, names: tuple[str, str]) -> dict[str, Any]:
    return {
        "winner": _winner(bout, names),
        "ending": bout.outcome.ending.value if bout.outcome else None,
        "passes": count_passes(bout.events),
        "knights": [
            {
                "name": name,
                "damage": r.damage,
                "hp": r.hp,
                "luck": r.luck,
                "score": r.score,
                "out": r.out,
            }
            for name, r in zip(names, bout.tilt.riders, strict=True)
        ],
    }


def _account(bout: Bout, names: tuple[str, str], story_seed: int) -> str:
    ruleset, rules = bout.ruleset, bout.tilt.rules
    knights = list(zip(names, bout.tilt.riders, strict=True))
    skills = ((name, ruleset.describe(rider.stats, rules)) for name, rider in knights)
    lines = [" against ".join(f"{name} ({skill})" if skill else name for name, skill in skills)]
    for logged in read_log(bout.events, names, story_seed, ruleset.words):
        lines += ["", logged.title, *(f"  {roll}" for roll in logged.rolls_in_words)]
        lines.append(f"  {logged.account}")
    how = " on points" if bout.outcome and bout.outcome.ending is Ending.POINTS else ""
    lines += ["", f"{_winner(bout, names) or 'Nobody'} wins{how}."]
    for name, rider in knights:
        luck = f", {rider.luck} luck" if ruleset.has_luck else ""
        out = ", out" if rider.out else ""
        score = f", score {rider.score}" if ruleset.goal else ""
        health = f"{rider.hp}/{rider.stats['hp']} {ruleset.hp_label(rules)}"
        lines.append(f"{name}: {health}{luck}{score}{out}")
    return "\n".join(lines)
