"""Beasts that knights are often named for. They are borne by name or by choice, never by lot."""

from tournament.heraldry.charges.charge import Charge
from tournament.heraldry.shapes import circle, paired, symmetric

NAMESAKES = {
    "wolf": Charge(
        name="wolf’s head erased",
        plural="wolves’ heads erased",
        plain_name="wolf",
        outline="M-49 -9L-45 -15Q-30 -17 -22 -24Q-18 -31 -11 -33L-10 -51L1 -37L9 -52"
        "Q17 -43 16 -30Q28 -22 32 -8L27 -10Q38 6 38 22L33 19Q35 33 40 43Q29 42 23 33"
        "Q22 44 13 52Q6 44 5 33Q-2 45 -18 47Q-11 36 -12 26L-17 28Q-12 18 -12 10Q-24 12 -35 17"
        "Q-41 17 -41 12L-37 10L-35 5L-32 9L-19 0L-33 -1L-36 4L-39 -1Q-47 -1 -49 -9Z",
        lines="M-19 -17Q-15 -23 -9 -22Q-12 -16 -19 -17M-44 -14Q-41 -10 -47 -6M9 -43L7 -32"
        "M-12 10Q2 8 6 -6M14 -10Q19 0 15 10M5 33Q8 26 6 19M23 33Q24 25 21 18",
    ),
    "boar": Charge(
        name="boar’s head couped",
        plural="boars’ heads couped",
        plain_name="boar",
        outline="M-50 -9L-42 -12Q-38 -6 -31 -7Q-36 -14 -33 -23Q-30 -14 -23 -10Q-12 -15 -4 -24"
        "L3 -27Q4 -39 14 -46Q19 -39 18 -32L24 -40L27 -32L34 -38L35 -30L44 -34L43 33"
        "Q24 40 6 33Q-12 26 -34 25Q-41 23 -40 17L-20 11L-44 9Q-51 2 -50 -9Z",
        lines="M-9 -9Q-5 -15 1 -14Q-2 -8 -9 -9M-42 -12Q-39 -2 -41 9M-31 -7Q-27 6 -20 11"
        "L-15 8Q-21 2 -23 -10M18 -32Q17 -23 9 -19M12 -36L10 -26M6 33Q22 24 22 6"
        "M30 -18L37 -16M31 -4L38 -2M30 12L37 14",
    ),
    "bear": Charge(
        name="bear passant",
        plural="bears passant",
        plain_name="bear",
        outline="M-51 -13L-42 -19Q-39 -26 -32 -27C-34 -36 -23 -37 -22 -28Q-16 -28 -12 -32"
        "Q-3 -37 7 -32Q18 -30 26 -32C42 -33 49 -20 47 -8L51 -4L46 -1Q44 10 48 18L46 33L30 33"
        "Q29 27 35 26L35 18Q29 14 26 9Q22 14 23 22L22 33L7 33Q6 27 12 26Q9 17 10 9Q4 10 -1 8"
        "L-3 33L-20 33Q-21 27 -15 26L-16 9L-24 11L-31 22L-39 21Q-43 16 -37 14Q-35 3 -27 -3"
        "Q-35 -2 -45 -2L-47 -5L-39 -8L-49 -8Z",
        lines=circle(-36, -18, 1.4)
        + "M-27 -3Q-20 -7 -20 -15M-16 9Q-17 0 -13 -6M-1 8Q2 -2 1 -11M26 9Q21 -2 25 -13",
    ),
    "bull": Charge(
        name="bull’s head caboshed",
        plural="bulls’ heads caboshed",
        plain_name="bull",
        outline=symmetric(
            "M0 -25Q9 -27 16 -21C31 -20 38 -31 32 -48C52 -34 45 -10 22 -9Q33 -11 44 -2"
            "Q33 9 22 3Q21 16 13 28Q20 36 15 44Q10 50 0 50"
        ),
        lines=paired(
            "M8 6Q11 -1 17 0Q15 7 8 6M16 -21Q17 -13 22 -9M26 -3L36 -2M0 29Q7 26 13 28"
            "M5 39Q6 33 11 35Q10 40 5 39M0 -8L4 -14L8 -10L10 -17"
        ),
    ),
    "dragon": Charge(
        name="wyvern",
        plural="wyverns",
        plain_name="dragon",
        outline="M-50 -35L-45 -40Q-37 -38 -32 -42L-19 -51L-22 -42L-11 -43L-17 -36"
        "C-9 -28 -16 -17 -15 -8Q-13 -3 -8 -3C-8 -20 -1 -37 8 -48Q30 -49 50 -38Q38 -36 39 -25"
        "Q28 -26 28 -13Q18 -15 15 -3L9 1Q18 6 23 16C29 28 38 22 37 10L31 11L40 -7L50 11L44 10"
        "C46 35 24 41 12 27L5 27Q5 34 10 38L6 46L9 51L-13 51L-8 47L-13 43L-3 43L-1 39"
        "Q-9 33 -10 25L-17 22L-25 30L-30 29L-36 34L-36 27L-44 26L-37 22L-40 15L-30 21L-25 15"
        "C-39 3 -32 -14 -27 -24L-33 -24L-44 -19L-46 -23L-36 -29L-48 -30Z",
        lines=circle(-30, -35, 1.4)
        + "M8 -48Q22 -38 39 -25M8 -48Q14 -30 28 -13M8 -48Q5 -24 15 -3M-8 -3Q0 4 9 1"
        "M-10 25Q-11 14 -2 13Q6 16 5 27M-29 -12L-23 -10M-31 -3L-24 -3M-30 6L-23 4",
    ),
    "swan": Charge(
        name="swan",
        plural="swans",
        plain_name="swan",
        outline="M-49 -24L-39 -34C-38 -49 -16 -51 -12 -34C-10 -20 -26 -8 -26 5Q-24 10 -18 8"
        "C-12 -10 8 -20 34 -30Q33 -22 27 -17L43 -18Q40 -9 31 -5L43 -3Q39 4 32 7L50 4"
        "C46 28 28 39 4 39L-16 39C-36 38 -44 20 -38 3C-34 -10 -20 -22 -22 -32Q-25 -38 -29 -32"
        "Q-31 -28 -36 -27Z",
        lines=circle(-32, -38, 1.3) + "M-39 -34L-36 -27M-18 8C-22 26 14 34 32 7"
        "M27 -17Q12 -11 2 -3M31 -5Q16 1 2 7M32 7Q18 14 2 16",
    ),
    "fish": Charge(
        name="salmon naiant",
        plural="salmon naiant",
        plain_name="fish",
        outline="M-51 -2Q-35 -21 -12 -20Q-5 -31 10 -34Q7 -25 11 -16Q22 -12 31 -6Q38 -18 51 -22"
        "Q44 -8 44 0Q44 8 51 22Q38 18 31 6L21 11L22 23Q13 21 9 15Q2 18 -6 18L-4 30"
        "Q-14 27 -18 18Q-38 17 -49 5L-41 2Z",
        lines=circle(-36, -6, 2)
        + "M-27 -15Q-20 0 -28 15M-21 4Q-12 1 -7 8Q-15 11 -21 4M-12 -20Q0 -20 11 -16"
        "M-8 -11Q-3 -7 -7 -2M3 -9Q8 -4 4 1M2 3Q6 7 3 11M14 -5Q18 0 14 5M35 -3L43 -11M35 3L43 11",
    ),
}
