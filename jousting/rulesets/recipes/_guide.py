"""A recipe's rules page, written from the recipe."""

from collections.abc import Iterator

from jousting.endings import MOST_SCORED_PASSES
from jousting.rulesets.guide import Credit, Guide, Topic
from jousting.rulesets.recipes._formulas import Formula
from jousting.rulesets.recipes._phrasing import Phrases, what_it_does
from jousting.rulesets.recipes._recipe import Blow, Recipe, Seat


def guide_to(recipe: Recipe) -> Guide:
    say = Phrases(recipe)
    return Guide(
        basics=(_topic("A knight", *_basics(recipe, say)),),
        steps=tuple(_steps(recipe)),
        afterwards=(
            _topic("Who wins", *about_winning(recipe)),
            _topic(
                "Wounds and rest",
                "Hit points stop at 0. A knight at 0 is unfit to ride until healed.",
                f"Where the house rules give natural recovery, a night’s is {say.of(recipe.heal)}.",
            ),
        ),
        credits=(Credit(recipe.credit),) if recipe.credit else (),
    )


def _topic(title: str, *sentences: str) -> Topic:
    return Topic(title, tuple((None, sentence) for sentence in sentences))


def _basics(recipe: Recipe, say: Phrases) -> Iterator[str]:
    stats = (f"{s.label} ({f'{s.low} to {s.high}'.replace('-', '−')})" for s in recipe.stats)
    yield f"Each has {_listed(list(stats))}."
    if recipe.own_word_for_hp:
        yield f"Hit points are called {recipe.own_word_for_hp} here."
    if recipe.skill.names:
        yield f"For seeding, skill is {say.of(recipe.skill)}."
    if recipe.takes_modifiers:
        yield "The modifier is the game master’s bonus or penalty, and 0 unless one is given."
    if any("÷" in say.of(f) for f in (recipe.skill, recipe.heal, *recipe.formulas_of_a_pass())):
        yield "Division rounds down."


def _steps(recipe: Recipe) -> Iterator[Topic]:
    if recipe.stances:
        yield _topic(
            "Stances",
            "Both choose one in secret, and then both are shown.",
            *(f"{stance.label}. {what_it_does(recipe, stance)}" for stance in recipe.stances),
        )
    yield _topic("Strikes", about_strike(recipe))
    yield _topic(
        "Blows",
        "Each knight’s blow is the first of these that fits, or else a miss. Both blows land.",
        *(about_blow(recipe, blow) for blow in recipe.blows),
    )
    if recipe.seat:
        yield _topic("The seat roll", about_seat(recipe, recipe.seat))
    if recipe.fall:
        yield _topic("Falls", about_fall(recipe, recipe.fall))


def about_strike(recipe: Recipe) -> str:
    return f"Both roll {recipe.dice}. The total is {Phrases(recipe).of(recipe.total)}."


def about_blow(recipe: Recipe, blow: Blow) -> str:
    say = Phrases(recipe)
    return f"{blow.name}, if {say.of(blow.when)}. {_effects(blow, say)}"


def about_seat(recipe: Recipe, seat: Seat) -> str:
    return (
        f"A knight who is forced to, and has hit points left, rolls {seat.dice} and stays in "
        f"the saddle if {Phrases(recipe).of(seat.keeps)}."
    )


def about_fall(recipe: Recipe, damage: Formula) -> str:
    return f"A knight who falls takes damage of {Phrases(recipe).of(damage)}."


def _effects(blow: Blow, say: Phrases) -> str:
    effects = []
    if blow.points:
        effects.append(f"{'scores' if blow.points > 0 else 'forfeits'} {_points(abs(blow.points))}")
    if blow.damage:
        effects.append(f"does damage of {say.of(blow.damage)}")
    if blow.seat != "kept":
        effects.append("unhorses the foe" if blow.seat == "lost" else "forces a seat roll")
    if blow.falls:
        effects.append("throws the striker")
    return f"It {_listed(effects)}." if effects else "Nothing comes of it."


def about_winning(recipe: Recipe) -> Iterator[str]:
    yield "A knight at 0 hit points loses. Failing that, so does one who alone fell."
    yield "If both are at 0, nobody wins. If both have fallen, a house rule decides."
    goals = []
    if recipe.points:
        goals.append(f"on reaching {_points(recipe.points)}")
    if recipe.passes:
        goals.append(f"after {recipe.passes} pass{'es' if recipe.passes > 1 else ''}")
    if goals:
        leader = f"The leader wins {' or '.join(goals)}"
        yield f"{leader}, unless a fall or wounds decide it. While level, they ride on."
    yield f"If {MOST_SCORED_PASSES} passes decide nothing, nobody wins."


def _points(number: int) -> str:
    return f"{number} point{'s' if number > 1 else ''}"


def _listed(items: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))
