"""The GURPS quick joust in words, for its page."""

from jousting.rulesets.guide import BOTH_DOWN, Credit, Guide, core, ruling, source, topic

GUIDE = Guide(
    basics=(
        topic(
            "What it is for",
            source(
                "Blunted lances, and knights with like arms and armour. Fight anything else at "
                "the table with the full combat rules, then enter the result as a ruling."
            ),
        ),
        topic(
            "Jousting value",
            source("Average a knight's Lance, Shield and Riding, and round it off."),
            ruling("It rounds to the nearest whole number."),
        ),
        topic(
            "Success rolls",
            core(
                "Roll 3d6 and try not to go over the target. A 3 or 4 never fails, and a 17 or "
                "18 never succeeds."
            ),
            core(
                "A 3 or 4 is a critical success. So is a 5 when the target is 15 or more, and "
                "a 6 when it is 16 or more."
            ),
            core(
                "An 18 is a critical failure, as is a 17 when the target is under 16, or a "
                "miss by 10 or more. Here that changes only the story."
            ),
        ),
    ),
    steps=(
        topic(
            "Staying in the fight",
            source(
                "A knight below 0 hit points rolls against HT before every pass, the first of "
                "a new bout included. One who fails loses this bout but may ride a later one."
            ),
            ruling("If both fail, nobody wins."),
        ),
        topic(
            "The contest",
            source(
                "Both roll against their jousting value, which wounds do not lower. The margin "
                "is the value less the roll."
            ),
            ruling(
                "A success has a margin of at least 0 and a failure at most −1, so that a "
                "success always comes out ahead."
            ),
        ),
        topic(
            "Damage",
            source("The worse margin takes the gap between the two. Armour stops none of it."),
        ),
        topic(
            "Unhorsing",
            source("A failed roll, or a loss by 5 or more, means a fall. Both can fall."),
        ),
        topic(
            "A critical success",
            source("It keeps the knight unhurt and mounted, whatever the margins say."),
        ),
        topic(
            "The fall",
            source("A knight who failed the roll takes another 1d6 from the ground."),
            ruling("That holds even when the margins are level."),
        ),
        topic(
            "Survival",
            core(
                "Roll against HT on first sinking to minus full hit points, and again for each "
                "5 points beyond. At minus five times full hit points no roll can help."
            ),
            core(
                "A knight who fails is unfit to ride for the rest of this tournament, however well "
                "healed, unless the game master says so."
            ),
        ),
    ),
    afterwards=(
        BOTH_DOWN,
        topic(
            "Fighting on",
            source(
                "An unhorsed knight may carry on afoot. Play that at the table, then follow "
                "the bout with a ruling."
            ),
        ),
        topic(
            "Wounds and rest",
            ruling("Every wound goes with the knight into the next bout and the next day."),
            core("Natural recovery is one roll against HT, for 1 hit point."),
        ),
    ),
    credits=(
        Credit(
            "The quick joust is by Chris McCubbin, from rules conceived with Todd A. Woods, Andy "
            "Blum, Tim McGoughy and Steven T. Zieger. It appeared in",
            "Roleplayer 24 (1991)",
            "https://www.sjgames.com/gurps/Roleplayer/Roleplayer24/1MinuteJoust.html",
        ),
        # The publisher asks for this notice word for word.
        Credit(
            "GURPS is a trademark of Steve Jackson Games, and its rules and art are copyrighted by "
            "Steve Jackson Games. All rights are reserved by Steve Jackson Games. This game aid is "
            "the original creation of the Tiltyard authors and is released for free distribution, "
            "and not for resale, under the permissions granted in the",
            "Steve Jackson Games Online Policy",
            "https://www.sjgames.com/general/online_policy.html",
        ),
    ),
)
