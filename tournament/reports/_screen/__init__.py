"""What the big screen shows: a bout as a reel of shots, and the board between bouts."""
