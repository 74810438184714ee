"""Sentences for what only the Pits & Perils joust tells."""

WORDS = {
    "both_miss": (
        "They thunder past with both lances whole.",
        "Both points go wide, and the crowd groans.",
        "{knight} aims high, {foe} low, and only the air suffers.",
        "The horses shy from the barrier, and neither lance finds its mark.",
        "Two lances skid off two shields.",
    ),
    "both_hit": (
        "Both lances land. Both riders sway, and stay.",
        "They trade blows that are heard in the town, and ride on.",
        "Each strikes home, and neither will go down.",
        "{knight} and {foe} reel apart, still in their saddles.",
    ),
    "leaves_no_save": (
        "{knight}’s stroke is perfect, and there is no saving against it: {foe} goes down.",
        "No save and no luck can help against a lance so true. {knight} unhorses {foe} outright.",
    ),
    "outlasts": (
        "Both lances land, but it is {foe} who falls.",
        "{knight} takes a blow and stays up. {foe} takes one and does not.",
        "Both reel from the shock. {knight} recovers, and {foe} slides to the ground.",
    ),
    "saved_by_luck": (
        "Only luck keeps {knight} up.",
        "By rights {knight} should have fallen, but fortune has other plans.",
        "A lucky handful of mane saves {knight}.",
    ),
}
