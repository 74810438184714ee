ARTICLE = [
    "Sir Ariosto: lance=15 shield=15 riding=13 ht=12",
    "Sir Gorespear: lance=13 shield=12 riding=15 ht=12",
]
# Hit points enough that no dice can leave the final without a winner.
THIRTEEN = [
    f"Sir Knight {letter}: lance=14 shield=14 riding=14 ht=14 hp=200" for letter in "ABCDEFGHIJKLM"
]
