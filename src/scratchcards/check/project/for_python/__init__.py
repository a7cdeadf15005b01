"""Files that run in the person's own Python, which may be old and does not have this package."""
