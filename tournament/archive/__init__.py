"""A tournament as one file, and the checks that a file must pass to become one again."""
