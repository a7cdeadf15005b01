"""Paths as a person would type them."""

import os
from pathlib import Path


def from_here(path: Path) -> str:
    """The path from the current folder, or the full one if it is on another of Windows' drives."""
    try:
        return os.path.relpath(path)
    except ValueError:
        return str(path)
