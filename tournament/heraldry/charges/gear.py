"""Emblems of weapons, buildings and other made things."""

from tournament.heraldry.charges.charge import Charge
from tournament.heraldry.shapes import around, circle, paired, symmetric

GEAR = {
    "tower": Charge(
        name="tower",
        plural="towers",
        plain_name="tower",
        outline=symmetric(
            "M0 -47L7 -47L7 -37L16 -37L16 -47L30 -47L30 -26L21 -18L24 32L31 39L31 47L10 47L10 27"
            "Q10 15 0 13"
        )
        + symmetric("M0 -13Q4 -12 4 -7L4 3L0 3"),
        lines="M-30 -26L30 -26M-21 -18L21 -18"
        + paired("M10 32L24 32M10 39L31 39M4 -5L21.8 -5M0 8L22.5 8M8 20L23.3 20")
        + paired("M12 -18L12 -5M15 8L15 20"),
    ),
    "crown": Charge(
        name="crown",
        plural="crowns",
        plain_name="crown",
        outline=symmetric(
            "M0 -42Q10 -33 6 -23Q19 -28 17 -16Q13 -9 5 -12C5 8 24 10 33 -8Q24 -8 24 -18"
            "Q30 -23 37 -18Q37 -30 49 -33C50 -14 39 0 37 17Q41 20 37 23L36 32Q20 38 0 38"
        ),
        lines="M-37 15Q0 23 37 15" + circle(0, 28, 4) + paired(circle(21, 26.5, 3)),
    ),
    "sword": Charge(
        name="sword",
        plural="swords",
        plain_name="sword",
        outline=symmetric(
            "M0 -54L8 -40L9 17L20 17L27 14L27 28L20 25L4.5 25L4.5 39C12 43 9 54 0 54"
        ),
        lines="M0 -38L0 17M-9 17L9 17M-4.5 25L4.5 25M-4.5 30L4.5 30M-4.5 35L4.5 35",
    ),
    "key": Charge(
        name="key",
        plural="keys",
        plain_name="key",
        outline="M-2 -51L10 -51L10 2L14 2L14 8L10 8L10 12C19 15 24 22 24 31C24 43 15 51 4 51"
        "C-7 51 -16 43 -16 31C-16 22 -11 15 -2 12L-2 8L-6 8L-6 2L-2 2L-2 -17L-28 -17L-28 -26"
        "L-17 -26L-17 -35L-28 -35L-28 -44L-2 -44Z" + circle(4, 31, 10),
        lines="M-2 2L10 2M-2 8L10 8M-2 -44L-2 -17",
    ),
    "horseshoe": Charge(
        name="horseshoe",
        plural="horseshoes",
        plain_name="horseshoe",
        outline=symmetric(
            "M0 -46C26 -46 42 -28 42 -4C42 12 36 25 30 35L37 37L34 47L11 42C16 26 22 12 22 -4"
            "C22 -17 13 -25 0 -25"
        )
        + paired(circle(19, -30, 2.8) + circle(32, -8, 2.8) + circle(28, 16, 2.8)),
    ),
    "bell": Charge(
        name="bell",
        plural="bells",
        plain_name="bell",
        outline=symmetric(
            "M0 -50C9 -50 12 -41 8 -34C20 -32 24 -24 24 -12C24 8 28 18 40 27L40 34L9 34"
            "C11 43 6 48 0 48"
        )
        + circle(0, -41, 3.5),
        lines="M-9 34L9 34M-35 23L35 23M-29 16L29 16M-23 -20L23 -20",
    ),
    "cup": Charge(
        name="cup",
        plural="cups",
        plain_name="goblet",
        outline=symmetric(
            "M0 -45L34 -45C33 -18 22 -6 6 -1L6 6C14 8 14 17 6 19C7 32 16 37 27 40L27 47L0 47"
        ),
        lines="M-33 -36L33 -36M-6 6L6 6M-6 19L6 19M-27 40L27 40",
    ),
    "anchor": Charge(
        name="anchor",
        plural="anchors",
        plain_name="anchor",
        outline=symmetric(
            "M0 -52C13 -52 16 -35 5.5 -30L5.5 -26L26 -26L26 -16L5.5 -16L5.5 34"
            "C16 33 25 27 29 19L21 17L40 -1L45 25L38 22C32 37 16 44 0 52"
        )
        + circle(0, -41, 5),
        lines="M-5.5 -26L5.5 -26M-5.5 -16L5.5 -16",
    ),
    "wheel": Charge(
        name="wheel",
        plural="wheels",
        plain_name="wheel",
        outline=circle(0, 0, 46)
        + around("M3.5 -14L3.5 -33Q13 -32 20.9 -25.8L7.4 -12.4Z", 8)
        + circle(0, 0, 4.5),
        lines=around("M17.6 -42.5L12.3 -30", 8),
    ),
}
