from jousting.rulesets.guides import BOTH_DOWN, Authority, Credit, Guide, Topic

SOURCE, CORE, RULING = Authority

GUIDE = Guide(
    basics=(
        Topic(
            "Luck",
            (
                (
                    SOURCE,
                    "A knight has a point of luck for each level. What is spent stays spent until "
                    "the night, which refills it.",
                ),
                (
                    RULING,
                    "Each knight has a habit: ask on saves, ask on every roll, always spend to "
                    "stay in the saddle, or never spend. When a bout is ridden to the end or in "
                    "bulk, those who would ask spend to stay in the saddle.",
                ),
            ),
        ),
    ),
    steps=(
        Topic(
            "Attacks",
            (
                (
                    SOURCE,
                    "Both roll 2d6 at once, adding 1 for the charge and 1 more for a fighter.",
                ),
                (RULING, "An attack bonus, for a magic lance or the like, is added too."),
            ),
        ),
        Topic(
            "Luck on attacks",
            (
                (SOURCE, "Each point raises a knight's own attack by 1, or lowers the foe's by 1."),
                (
                    RULING,
                    "A knight is asked once, and only when there is luck enough to change the "
                    "damage. The first-listed knight decides first. Luck can neither make nor "
                    "unmake a natural 2 or 12.",
                ),
            ),
        ),
        Topic("Damage", ((SOURCE, "An attack of 9 to 11 does 2. One of 12 or more does 3."),)),
        Topic(
            "Natural 12 and natural 2",
            (
                (SOURCE, "Two sixes unhorse the foe, and two ones the attacker, with no save."),
                (RULING, "Two sixes always do 3, and two ones always miss."),
            ),
        ),
        Topic(
            "No hit points left",
            (
                (
                    RULING,
                    "Hit points stop at 0. The knight falls and is out, giving up every bout until "
                    "healed above 0.",
                ),
            ),
        ),
        Topic(
            "The save",
            (
                (
                    SOURCE,
                    "A knight who was hit and is still mounted needs 7 on 2d6 to stay so. Strength "
                    "or Dexterity adds 1, but having both adds no more.",
                ),
            ),
        ),
        Topic(
            "Luck on the save",
            (
                (SOURCE, "After a failed save, each point of luck adds 1."),
                (
                    RULING,
                    "It is the whole shortfall or nothing. Both roll before either decides, even "
                    "if the foe is already down, and nobody can lower a foe's save.",
                ),
            ),
        ),
    ),
    afterwards=(
        BOTH_DOWN,
        Topic(
            "Wounds and rest",
            (
                (RULING, "Every wound goes with the knight into the next bout and the next day."),
                (CORE, "Natural recovery is 1 hit point."),
            ),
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
