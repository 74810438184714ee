"""The event stream that tells open pages when a tournament has changed."""
