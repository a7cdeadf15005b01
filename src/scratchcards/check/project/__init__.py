"""The person's project: the only part of `check` that touches files or processes."""
