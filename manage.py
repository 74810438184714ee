#!/usr/bin/env python
"""The same commands as `tiltyard`, from a checkout."""

from tournament.cli import main

if __name__ == "__main__":
    main()
