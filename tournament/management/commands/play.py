"""Riding a whole tournament off-stage."""

from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from jousting.fields import Rules
from jousting.knight_line import clean_name
from jousting.management._rulesets import RULESET_HELP, read_ruleset
from jousting.management.base import PlainCommand, add_json_flag, add_riding_arguments, split_rules
from jousting.management.knights import read_unattended_rules
from jousting.refusal import Refusal, quoted
from jousting.rulesets import Ruleset
from tournament.actions import accounts, journal, setup
from tournament.actions.opposition import stopwatch
from tournament.actions.storing import pack_facts
from tournament.brackets import DEFAULT_FORMAT, FORMATS
from tournament.exports import export
from tournament.limits import MOST_DAYS, MOST_KNIGHTS
from tournament.management.database import prepare_database
from tournament.management.roster_files import add_encoding_argument, read_rosters
from tournament.models import Tournament
from tournament.progress import draw, nights, roster
from tournament.progress.contests import planning
from tournament.progress.draw import DrawOrder, Seeding
from tournament.progress.state import State
from tournament.reports.chronicle import Scope
from tournament.reports.vantage import GAME_MASTER, Vantage
from tournament.rosters.generator import generate, recruit_foes
from tournament.rosters.generator.opposition import OPPOSITIONS, Party, oppose
from tournament.rosters.recruit import Recruit

MOST_SECONDS_TO_MEASURE = 10
"""Ample, since a measure that is cut short would not be the same for the same seed."""

Steps = dict[str, Callable[[State], object]]
"""What is done to the state, in order, each under its label in the journal."""


class Command(PlainCommand):
    help = "Ride a whole tournament off-stage and print its chronicle."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("roster", nargs="*", metavar="ROSTER", help="a roster or character file")
        add("--ruleset", required=True, help=RULESET_HELP)
        add("--generate", type=int, default=0, metavar="N", help="add N made-up knights")
        add("--opposition", choices=OPPOSITIONS, help="fit them to the knights who have a player")
        add("--name", default="The Grand Tournament", metavar="T", help="the tournament's name")
        add("--format", default=DEFAULT_FORMAT, choices=FORMATS, help="its options go by --rule")
        add("--days", type=int, default=3, metavar="N", help="how long it lasts (default: 3)")
        add("--melee", type=int, metavar="DAY", help="hold one after that day's bouts")
        add_riding_arguments(parser)
        add("--save", action="store_true", help="keep it, for the local game master")
        add_encoding_argument(parser)
        add_json_flag(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        ruleset, rng = read_ruleset(options["ruleset"]), Random(options["seed"])
        name, days = clean_name(options["name"]), options["days"]
        if not 1 <= days <= MOST_DAYS:
            raise Refusal(f"A tournament lasts from 1 to {MOST_DAYS} days, not {days}.")
        melee = options.get("melee")
        if melee is not None and not 1 <= melee <= days:
            raise Refusal(f"--melee takes a day from 1 to {days}, not {melee}.")
        rules, order = _read_rules(ruleset, options["format"], split_rules(options["rule"]))
        recruits = self._field(ruleset, rules, options, rng)
        # A field that the format cannot take is refused before a database is made for it.
        order.format_for(len(recruits))
        steps: Steps = {
            f"entering {len(recruits):,} knights": partial(
                roster.enter, recruits=recruits, rng=rng
            ),
            "the draw": partial(draw.make_draw, order=order, rng=rng),
            **({"proclaiming the melee": partial(_proclaim_melee, day=melee)} if melee else {}),
            "riding the whole tournament": partial(nights.play_out, rng=rng),
        }
        vantage = (_stored if options["save"] else _in_memory)(name, ruleset, days, rules, steps)
        if melee and not vantage.state.contests:
            self.warn(f"There was no melee: fewer than two knights could ride on day {melee}.")
        file = export(vantage, "json" if options["json"] else "markdown", Scope())
        self.stdout.write(file.content.decode())
        if options["save"] and not options["json"]:
            self.warn(f"Saved as tournament {vantage.tournament.pk}.")

    def _field(
        self, ruleset: Ruleset, rules: Rules, options: dict[str, Any], rng: Random
    ) -> list[Recruit]:
        paths, more = options["roster"], options["generate"]
        if not 0 <= more <= MOST_KNIGHTS:
            raise Refusal(f"--generate takes from 0 to {MOST_KNIGHTS:,} knights, not {more:,}.")
        if not paths and not more:
            raise Refusal("Give a roster file, or --generate N for made-up knights.")
        level = options.get("opposition")
        if level and not more:
            raise Refusal("--opposition needs --generate N, for the knights that it makes up.")
        recruits = read_rosters(paths, ruleset, self.warn, options["encoding"])
        taken = {each.name for each in recruits}
        if not level:
            return recruits + generate(ruleset, more, taken=taken, rng=rng)
        party = Party(ruleset, rules, [each.stats for each in recruits if each.player])
        if not party.knights:
            raise Refusal("--opposition needs a roster in which some knight has a player.")
        opposition = oppose(party, level, more, rng, stopwatch(MOST_SECONDS_TO_MEASURE))
        self.warn(opposition.verdict)
        return recruits + recruit_foes(opposition.foes, taken=taken, rng=rng)


def _read_rules(
    ruleset: Ruleset, format_key: str, typed: dict[str, str]
) -> tuple[Rules, DrawOrder]:
    option_keys = [field.key for field in FORMATS[format_key].fields]
    known = [*(field.key for field in ruleset.house_rules), *option_keys]
    for key in typed:
        if key not in known:
            raise Refusal(f"There is no rule {quoted(key)} here. Choose from {', '.join(known)}.")
    options = {key: text for key, text in typed.items() if key in option_keys}
    house_rules = {key: text for key, text in typed.items() if key not in option_keys}
    order = DrawOrder(Seeding.ROSTER, format_key, options)
    return read_unattended_rules(ruleset, house_rules), order


def _proclaim_melee(state: State, day: int) -> None:
    planning.proclaim(state, replace(planning.USUAL_MELEE, day=day))
    (melee,) = state.contests
    for who in planning.candidates(state, melee):
        if not planning.is_in(state, melee, who):
            planning.enter(state, replace(who, is_in=True))


def _in_memory(name: str, ruleset: Ruleset, days: int, rules: Rules, steps: Steps) -> Vantage:
    *_, state = _states_after(steps, ruleset, days, rules)
    return Vantage(
        Tournament(name=name, ruleset_key=ruleset.key, ruleset_content=ruleset.content),
        GAME_MASTER,
        state,
    )


def _stored(name: str, ruleset: Ruleset, days: int, rules: Rules, steps: Steps) -> Vantage:
    prepare_database()
    # It is all ridden first, because the site may be running, and its tables wait for the lock.
    ridden = [(state, pack_facts(state)) for state in _states_after(steps, ruleset, days, rules)]
    with journal.all_or_nothing():
        tournament = setup.create(accounts.local_game_master(), name, ruleset, days, rules)
        for label, (state, packed) in zip(steps, ridden, strict=True):
            with journal.changing(journal.Hand(tournament), label) as change:
                change.state, change.packed = state, packed
    return Vantage(tournament, GAME_MASTER)


def _states_after(steps: Steps, ruleset: Ruleset, days: int, rules: Rules) -> Iterator[State]:
    state = State(ruleset)
    state.set_terms(days, rules)
    for step in steps.values():
        step(state := state.copy())
        yield state
