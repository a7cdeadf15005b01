"""Drawing with rich. Importing it is slow, so a short solve never does."""

import locale
import os
from typing import TextIO

from rich.console import Console


class Terminal(Console):
    """A console that has colour only on a terminal, and never reads markup in what it prints."""

    def __init__(self, stream: TextIO) -> None:
        coloured = stream.isatty() and not os.environ.get("NO_COLOR")
        super().__init__(
            file=stream,
            force_terminal=stream.isatty(),
            color_system="auto" if coloured else None,
            width=None if stream.isatty() else 80,
            markup=False,
            emoji=False,
            highlight=False,
        )

    @property
    def encoding(self) -> str:
        """What rich may draw with. Python claims UTF-8 even in the C locale."""
        plain = not self.is_terminal or locale.setlocale(locale.LC_CTYPE) in ("C", "POSIX")
        return "ascii" if plain else super().encoding

    def show_cursor(self, show: bool = True) -> bool:
        return False  # it is never hidden, or it would stay so after Ctrl-Z

    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # rich would exit with status 1
