"""Emblems of beasts and birds. Those in profile face the viewer's left, as heraldry asks."""

from tournament.heraldry.charges.charge import Charge
from tournament.heraldry.shapes import circle, paired, symmetric

LION = (
    # Head and mane
    "M-24 -44L-15 -46Q-11 -51 -3 -49Q2 -55 5 -51Q6 -48 4 -45Q11 -42 14 -34L9 -35"
    "Q16 -29 17 -20L12 -23Q16 -15 14 -7L11 -10Q12 1 19 7"
    # Tail
    "C29 8 33 3 30 -5C27 -13 21 -19 22 -30C23 -42 34 -48 41 -42C47 -37 42 -30 48 -23"
    "Q41 -23 39 -27Q38 -23 39 -19C31 -24 33 -32 36 -37C32 -41 27 -37 27 -29"
    "C27 -21 33 -15 35 -8Q39 -10 40 -15Q44 -7 36 0C36 9 30 13 22 12"
    # Standing hind leg
    "Q26 19 25 27Q29 31 36 30Q38 35 35 38L39 43L33 42Q33 49 29 52L12 53Q11 49 15 48"
    "L11 45Q14 41 19 44Q26 46 27 38C17 38 10 32 10 24"
    # Raised hind leg
    "Q3 25 -3 22Q-4 29 0 34L-6 37L-7 42L-11 37Q-17 37 -21 41L-26 42Q-28 39 -25 36"
    "L-32 35Q-31 30 -26 30L-29 25Q-23 23 -19 29Q-14 31 -11 29C-16 19 -15 10 -8 9Q-3 8 1 9"
    # Belly and forelegs
    "Q-5 4 -10 -1Q-14 2 -19 2L-19 8L-24 3Q-30 3 -34 7L-39 9Q-41 5 -38 2L-45 0"
    "Q-44 -5 -38 -4L-41 -10Q-35 -11 -31 -5Q-23 -5 -16 -11Q-22 -11 -27 -15L-31 -12L-31 -18"
    "Q-35 -22 -40 -22L-45 -24Q-44 -28 -40 -28L-45 -34Q-40 -36 -37 -33L-36 -40"
    "Q-31 -38 -31 -30Q-25 -23 -15 -22"
    # Jaws
    "L-14 -27L-21 -25L-23 -30Q-15 -30 -12 -34Q-16 -37 -20 -36L-21 -34L-23 -37Q-26 -40 -24 -44Z"
)

EAGLE_BODY = (
    "M0 -22L7 -22Q9 -15 15 -15C23 -16 24 -25 21 -31C19 -38 25 -44 31 -43L48 -47Q46 -39 39 -35"
    "L51 -32Q47 -26 39 -25L50 -17Q44 -14 37 -17L46 -2Q38 -3 33 -9L37 8Q30 5 27 -3L26 12"
    "Q20 7 20 -1L16 8Q13 3 12 -2L10 8Q19 13 20 22L26 26Q33 20 41 25Q35 25 32 29Q39 31 39 39"
    "Q34 34 29 33Q31 41 24 45Q26 38 23 32L16 26Q10 25 6 19L5 26"
    "Q9 34 17 39Q13 43 8 39L10 48Q6 48 4 44L0 54"
)
EAGLE_HEAD = (
    "M-7 -22L-6 -28Q-5 -33 -9 -35L-16 -34L-11 -38Q-15 -41 -19 -37C-21 -44 -16 -48 -10 -47"
    "Q-5 -53 3 -50L11 -50L7 -45L11 -40L7 -39L10 -32L7 -32L7 -22Z"
)

BEASTS = {
    "lion": Charge(
        name="lion rampant",
        plural="lions rampant",
        plain_name="lion",
        outline=LION,
        lines="M-13 -42L-8 -43L-10 -40Z"
        "M-1 -43Q2 -32 -8 -28M4 -35Q8 -29 5 -23M-3 -27Q1 -22 -2 -16M-10 -24Q-8 -19 -11 -15"
        "M6 -20Q9 -14 6 -9M-10 -1Q-4 -4 -2 -9M10 24Q9 17 13 12",
    ),
    "eagle": Charge(
        name="eagle displayed",
        plural="eagles displayed",
        plain_name="eagle",
        outline=symmetric(EAGLE_BODY) + EAGLE_HEAD,
        lines=circle(-4, -44, 1.3)
        + paired(
            "M12 -2Q11 -6 10 -9C26 -7 33 -20 29 -36M39 -35L30 -33M39 -25L30 -25M37 -17L28 -19"
            "M33 -9L25 -14M27 -3L21 -11M20 -1L16 -9M6 19L8 11M0 -6Q4 -9 5 -14M0 6Q4 3 5 -2"
            "M4 44L2 31"
        ),
    ),
    "martlet": Charge(
        name="martlet",
        plural="martlets",
        plain_name="bird",
        outline="M-48 -26L-37 -31C-34 -41 -18 -41 -15 -29C-13 -21 -5 -19 5 -15C19 -10 32 -1 46 5"
        "Q34 8 25 7L46 21L32 20L41 33Q23 26 10 16L6 17L2 28L-1 24L-6 27L-5 17L-9 16L-15 26"
        "L-17 20L-22 23L-19 12C-32 6 -37 -7 -35 -16Q-35 -21 -38 -23Z",
        lines=circle(-29, -30, 1.8)
        + "M-17 -16C-28 -10 -18 6 3 6L25 7M-7 -11Q8 -6 23 0M-9 -4Q1 0 12 2M32 20L19 13",
    ),
    "stag": Charge(
        name="stag’s head caboshed",
        plural="stags’ heads caboshed",
        plain_name="stag",
        outline=symmetric(
            "M0 -3L4 -4Q6 -9 10 -12Q5 -18 5 -27Q10 -19 16 -16L22 -20Q16 -27 16 -38"
            "Q21 -29 27 -26L30 -32Q25 -40 27 -51Q30 -43 34 -40Q37 -45 42 -50Q41 -40 38 -33"
            "Q43 -34 48 -39Q45 -28 35 -25C30 -13 18 -10 13 -1L15 2Q25 -6 39 -3Q32 11 17 11"
            "C17 23 10 30 9 42Q8 52 0 52"
        ),
        lines=paired("M6 19Q8 13 13 14Q11 19 6 19M19 6L31 1M4 -4L13 -1M0 41L5 41L0 47"),
    ),
    "horse": Charge(
        name="horse’s head couped",
        plural="horses’ heads couped",
        plain_name="horse",
        outline="M-23 45C-23 26 -4 16 -3 0Q-11 5 -20 2Q-26 5 -29 11Q-33 14 -36 11L-33 5L-39 9"
        "Q-47 6 -45 -3C-36 -13 -29 -27 -19 -34L-20 -49L-11 -39L-5 -51L-1 -39"
        "Q11 -44 22 -37L16 -35Q28 -33 35 -22L28 -23Q38 -16 41 -4L35 -7Q42 2 42 14L37 10"
        "Q42 20 40 31L36 27L36 45Z",
        lines="M-22 -20Q-20 -25 -15 -24Q-17 -19 -22 -20M-40 -1L-37 -4M-3 0Q5 -6 2 -16"
        "M-1 -39C20 -28 30 -6 28 22L36 27M16 -35L10 -32M28 -23L20 -20M35 -7L26 -4M37 10L28 10",
    ),
}
