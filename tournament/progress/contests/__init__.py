"""Side contests: the melee and trials of skill. The brackets know nothing of them."""
