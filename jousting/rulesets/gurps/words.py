"""Sentences for what only the GURPS quick joust tells."""

WORDS = {
    "even": (
        "Both lances break. Neither rider is hurt.",
        "Shield meets lance on both sides, and the judges find nothing to choose.",
        "Splinters fly, and both ride on untouched.",
        "A perfect match: two broken lances and two steady seats.",
        "Each rocks, each recovers, and the judges shrug.",
        "It is like watching a knight ride at a mirror.",
    ),
    "turns_the_blow": (
        "{foe} rides a flawless course, but {knight} turns the blow with a tilt of the shield.",
        "{foe}’s lance is dead on, and {knight} somehow is not there.",
        "{knight} meets {foe}’s best stroke so squarely that it does nothing at all.",
    ),
}
