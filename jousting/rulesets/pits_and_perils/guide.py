"""The Pits & Perils joust in words, for its page."""

from jousting.rulesets.guide import BOTH_DOWN, Credit, Guide, core, ruling, source, topic

GUIDE = Guide(
    basics=(
        topic(
            "Luck",
            source(
                "A knight has a point of luck for each level. What is spent stays spent until "
                "the night, which refills it."
            ),
            ruling(
                "Each knight has a habit: ask on saves, ask on every roll, always spend to "
                "stay in the saddle, or never spend. When a bout is ridden to the end or in "
                "bulk, those who would ask spend to stay in the saddle."
            ),
        ),
    ),
    steps=(
        topic(
            "Attacks",
            source("Both roll 2d6 at once, adding 1 for the charge and 1 more for a fighter."),
            ruling("An attack bonus, for a magic lance or the like, is added too."),
        ),
        topic(
            "Luck on attacks",
            source("Each point raises a knight's own attack by 1, or lowers the foe's by 1."),
            ruling(
                "A knight is asked once, and only when there is luck enough to change the "
                "damage. The first-listed knight decides first. Luck can neither make nor "
                "unmake a natural 2 or 12."
            ),
        ),
        topic("Damage", source("An attack of 9 to 11 does 2. One of 12 or more does 3.")),
        topic(
            "Natural 12 and natural 2",
            source("Two sixes unhorse the foe, and two ones the attacker, with no save."),
            ruling("Two sixes always do 3, and two ones always miss."),
        ),
        topic(
            "No hit points left",
            ruling(
                "Hit points stop at 0. The knight falls, unfit to ride, giving up every bout until "
                "healed above 0."
            ),
        ),
        topic(
            "The save",
            source(
                "A knight who was hit and is still mounted needs 7 on 2d6 to stay so. Strength "
                "or Dexterity adds 1, but having both adds no more."
            ),
        ),
        topic(
            "Luck on the save",
            source("After a failed save, each point of luck adds 1."),
            ruling(
                "It is the whole shortfall or nothing. Both roll before either decides, even "
                "if the foe is already down, and nobody can lower a foe's save."
            ),
        ),
    ),
    afterwards=(
        BOTH_DOWN,
        topic(
            "Wounds and rest",
            ruling("Every wound goes with the knight into the next bout and the next day."),
            core("Natural recovery is 1 hit point."),
        ),
    ),
    credits=(
        Credit(
            "These rules are by Damn Elf Press, who published them as",
            "Jousting Rules for Pits & Perils",
            "https://damnelfpress.com/2018/01/06/jousting-rules-for-pp/",
        ),
    ),
)
