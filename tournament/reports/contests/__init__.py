"""Side contests, as one audience sees them."""
