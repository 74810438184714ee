"""From a tournament's state, what is next. Pure: the site stores what this records."""
