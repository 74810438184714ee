"""Past these, a request is refused with a message that names the limit."""

MOST_KNIGHTS = 1024
LARGEST_POOL = 64
MOST_DAYS = 60
LONGEST_NOTE = 2000
LARGEST_ROSTER = 8 * 1024 * 1024
"""Bytes in a roster or character file."""
MOST_SCENES = 500
LONGEST_SCENE = 10_000
MOST_ATTENDANTS = 100
MOST_MODIFIERS = 20
"""On one knight at a time."""
LARGEST_MODIFIER = 10
MOST_RECIPES = 100
"""That one game master keeps."""
MOST_REWRITES = 50
"""Of one tournament's recipe."""
MOST_CONTESTS = 50
LARGEST_MELEE = 256
MOST_SIDES = 16
MOST_CONTEST_ROUNDS = 50
"""Of a melee, or rolls in a trial."""
LARGEST_BONUS = 1000
"""In a trial."""
