from argparse import ArgumentParser
from random import Random
from typing import Any

from jousting.bout import Bout, count_passes
from jousting.dice import Throw
from jousting.log import read_log
from jousting.management.base import PlainCommand, add_json_flag, add_riding_arguments, split_rules
from jousting.management.knights import add_bout_arguments, read_knights, read_unattended_rules
from jousting.questions import Afoot, Habit, Roll, answer_unasked
from jousting.refusal import Refusal
from jousting.rulesets import RULESETS


class Command(PlainCommand):
    help = "Ride one bout and tell it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_bout_arguments(parser)
        parser.add_argument("--dice", metavar="13,8,…", help="every total, in the rules' order")
        add_riding_arguments(parser)
        add_json_flag(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        ruleset = RULESETS[options["ruleset"]]
        rules = read_unattended_rules(ruleset, split_rules(options["rule"]))
        names, entries = read_knights(ruleset, options["knights"], self.warn)
        bout = Bout(ruleset, rules, entries)
        rng = Random(options["seed"])
        _ride(bout, options["dice"], rng)
        if options["json"]:
            self.print_json(_summary(bout, names))
        else:
            self.stdout.write(_account(bout, names, rng.getrandbits(32)))


def _ride(bout: Bout, dice: str | None, rng: Random) -> None:
    totals = [] if not dice else dice.split(",")
    used = 0
    while bout.questions:
        number, question = next(iter(bout.questions.items()))
        assert not isinstance(question, Afoot)
        if dice is not None and isinstance(question, Roll):
            bout.answer(number, _scripted(question, totals, used, bout.pass_number))
            used += 1
        else:
            bout.answer(number, answer_unasked(question, Habit.ALWAYS_SAVE, rng))
    if used < len(totals):
        raise Refusal(f"Too many dice: the bout was over after {used} of the {len(totals)} rolls.")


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
        "passes": count_passes(bout.events),
        "knights": [
            {"name": name, "damage": r.damage, "hp": r.hp, "luck": r.luck, "out": r.out}
            for name, r in zip(names, bout.tilt.riders, strict=True)
        ],
    }


def _account(bout: Bout, names: tuple[str, str], story_seed: int) -> str:
    ruleset, rules = bout.ruleset, bout.tilt.rules
    knights = list(zip(names, bout.tilt.riders, strict=True))
    lines = [" against ".join(f"{n} ({ruleset.describe(r.stats, rules)})" for n, r in knights)]
    for logged in read_log(bout.events, names, story_seed, ruleset.words):
        lines += ["", logged.title, *(f"  {roll}" for roll in logged.rolls_in_words)]
        lines.append(f"  {logged.account}")
    lines += ["", f"{_winner(bout, names) or 'Nobody'} wins."]
    for name, rider in knights:
        luck = f", {rider.luck} luck" if ruleset.has_luck else ""
        out = ", out" if rider.out else ""
        lines.append(f"{name}: {rider.hp}/{rider.stats['hp']} {ruleset.hp_label(rules)}{luck}{out}")
    return "\n".join(lines)
