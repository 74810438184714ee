"""Aim and guard in words, for its page."""

from jousting.rulesets.chainmail import matrix
from jousting.rulesets.guide import BOTH_DOWN, Chart, Credit, Guide, ruling, source, topic

CHART = Chart(
    title="Your aim against the foe’s position",
    columns=("Aim", *(matrix.option(position).label for position in matrix.POSITIONS)),
    rows=tuple((matrix.option(aim).label, *cells.values()) for aim, cells in matrix.CELLS.items()),
    legend="M misses, G glances, B breaks the lance, H takes the helm, U unhorses and I injures.",
)

GUIDE = Guide(
    basics=(
        topic(
            "Wits alone",
            source("There are no dice, and no knight is more skilled than another."),
            ruling("A knight has 3 hit points unless given more or fewer. There are no modifiers."),
        ),
    ),
    steps=(
        topic(
            "Aim and position",
            source(
                "Both choose in secret where to aim and how to sit. The aims are the helm and "
                "seven places on the shield: chief is its top, fess its middle, pale its centre "
                "line, and dexter its bearer’s right."
            ),
            source(
                "Any aim allows the steady seat, shield high or shield low. Chief pale and fess "
                "pale allow every position. Dexter chief also allows leaning left, sinister chief "
                "leaning right, and the base lowering the helm."
            ),
            ruling("A knight with nobody to choose for them takes any allowed pair by chance."),
        ),
        topic(
            "The blows",
            source("Each aim is read against the foe’s position, and every letter there applies."),
        ),
        topic(
            "Points",
            source(
                "Unhorsing the foe scores 20, and knocking off the helm 3. Breaking your own lance "
                "costs 1, and being injured 10."
            ),
            ruling(
                "An injury also takes 1 hit point. A knight at 0 is unfit to ride until healed."
            ),
        ),
        topic(
            "The next pass",
            source("A knight whose lance broke or whose helm came off must take the steady seat."),
            ruling("That lasts for one pass, and holds even after remounting."),
        ),
    ),
    afterwards=(
        topic(
            "Who wins",
            source("Whoever alone is mounted wins. After three passes, the higher score does."),
            ruling("While the scores are level they ride on. After pass 100, nobody wins."),
        ),
        BOTH_DOWN,
        topic(
            "Wounds and rest",
            ruling("Every wound goes with the knight into the next bout and the next day."),
            ruling("Natural recovery is 1 hit point."),
        ),
    ),
    credits=(
        Credit(
            "After the jousting matrix in Chainmail, by Gary Gygax and Jeff Perren (1971). We have "
            "not seen the book, and use none of its text: the 48 cells are those on which two "
            "independent public programs agree, and the points come from one of them."
        ),
    ),
    chart=CHART,
)
