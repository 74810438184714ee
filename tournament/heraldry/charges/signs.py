"""Emblems of simple shapes, heavenly bodies, plants and a shell."""

from tournament.heraldry.charges.charge import Charge
from tournament.heraldry.shapes import around, circle, joined, paired, symmetric

ROUNDEL = "roundel"

SIGNS = {
    ROUNDEL: Charge(name="roundel", plural="roundels", plain_name="disc", outline=circle(0, 0, 42)),
    "annulet": Charge(
        name="annulet",
        plural="annulets",
        plain_name="ring",
        outline=circle(0, 0, 45) + circle(0, 0, 27),
    ),
    "lozenge": Charge(
        name="lozenge",
        plural="lozenges",
        plain_name="diamond",
        outline=symmetric("M0 -50L35 0L0 50"),
    ),
    "heart": Charge(
        name="heart",
        plural="hearts",
        plain_name="heart",
        outline=symmetric("M0 -22C8 -48 44 -46 44 -16C44 10 14 24 0 48"),
    ),
    "paty": Charge(
        name="cross paty",
        plural="crosses paty",
        plain_name="flared cross",
        outline=joined(around("M-7 -7Q-8 -30 -24 -46L24 -46Q8 -30 7 -7", 4)),
    ),
    "crosslet": Charge(
        name="cross crosslet",
        plural="crosses crosslet",
        plain_name="crossed cross",
        outline=joined(
            around("M-7 -7L-7 -24L-18 -24L-18 -37L-7 -37L-7 -49L7 -49L7 -37L18 -37L18 -24L7 -24", 4)
        ),
    ),
    "mullet": Charge(
        name="mullet",
        plural="mullets",
        plain_name="star",
        outline=joined(around("M0 -52L13 -17.9", 5)),
    ),
    "sun": Charge(
        name="sun",
        plural="suns",
        plain_name="sun",
        outline=joined(
            around("M-5.3 -26.5L0 -52L5.3 -26.5C13 -32 9 -40 19 -46C17 -37 23 -33 15 -22.4", 8)
        ),
        lines=circle(0, 0, 23),
    ),
    "crescent": Charge(
        name="crescent",
        plural="crescents",
        plain_name="moon",
        outline=symmetric(
            "M0 16C17 16 29 4 29 -12C29 -24 23 -34 14 -42C33 -36 46 -20 46 0C46 25 25 44 0 44"
        ),
    ),
    "fleur": Charge(
        name="fleur-de-lis",
        plural="fleurs-de-lis",
        plain_name="lily",
        outline=symmetric(
            "M0 -52C6 -42 14 -34 14 -24C14 -14 6 -6 5 10L7 10C10 -8 20 -20 32 -20"
            "C42 -20 47 -12 47 -4C47 6 40 13 31 13C35 6 33 -2 27 -2C21 -2 17 4 17 10"
            "L21 10Q24 15 21 20L16 20C17 26 22 29 28 27C27 35 21 39 15 36C10 33 7 27 6 20L5 20"
            "C5 28 9 33 9 38C8 43 3 47 0 52"
        ),
        lines="M-17 10L17 10M-16 20L16 20M0 -34L0 2",
    ),
    "rose": Charge(
        name="rose",
        plural="roses",
        plain_name="rose",
        outline=joined(around("M-20 -27.5C-28 -42 -13 -52 0 -45C13 -52 28 -42 20 -27.5", 5))
        + around("M20 -27.5Q22.5 -32 22 -36L29.5 -40.5L27.5 -32Q23.5 -31 20 -27.5Z", 5),
        lines=circle(0, 0, 10)
        + around("M5.9 -8.1L20 -27.5M-17 -33Q-10 -41 0 -36Q10 -41 17 -33M0 -14L0 -22", 5),
    ),
    "trefoil": Charge(
        name="trefoil slipped",
        plural="trefoils slipped",
        plain_name="clover",
        outline=symmetric(
            "M0 -50C10 -44 19 -38 19 -27C19 -17 11 -12 5 -6C12 -10 18 -17 28 -15"
            "C38 -13 42 -4 47 5C38 12 32 21 22 19C13 17 10 9 4 4C4 22 5 36 11 46L0 50"
        ),
        lines="M0 -2L0 -32" + paired("M0 -2L30 3"),
    ),
    "oak": Charge(
        name="oak leaf",
        plural="oak leaves",
        plain_name="oak leaf",
        outline=symmetric(
            "M0 -51C8 -51 11 -43 9 -34C20 -45 31 -34 16 -17C34 -30 43 -13 19 3"
            "C38 -3 38 15 15 20C25 26 16 33 3 33L4 51L0 51"
        ),
        lines="M0 -40L0 33" + paired("M0 -16L17 -31M0 3L26 -14M0 20L24 9"),
    ),
    "escallop": Charge(
        name="escallop",
        plural="escallops",
        plain_name="shell",
        outline=symmetric(
            "M0 -45Q7 -45 10 -39L25 -41L21 -24Q32 -13 44 -6Q50 3 43 9Q47 21 35 24"
            "Q36 37 23 35Q19 47 8 41Q5 47 0 47"
        ),
        lines=paired("M10 -39Q13 -31 21 -24M9 -24L43 9M7 -21L35 24M4 -19L23 35M1.5 -18L8 41"),
    ),
}
