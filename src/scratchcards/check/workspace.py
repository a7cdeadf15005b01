"""Where a program runs, and where it finds the deck."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from .folder_copy import copy_folder
from .verdict import Unclear


class Workspace(NamedTuple):
    command: list[str]
    folder: Path
    deck_path: Path
    environment: dict[str, str]

    def put_deck(self, text: str) -> None:
        self.deck_path.parent.mkdir(parents=True, exist_ok=True)
        self.deck_path.unlink(missing_ok=True)  # never write through a link
        self.deck_path.write_bytes(text.encode())


@contextmanager
def workspace(command: list[str], input_file: str | None) -> Iterator[Workspace]:
    """The current folder or, for a program that opens a fixed file, a temporary copy of it."""
    here, environment = Path.cwd(), dict(os.environ)
    with TemporaryDirectory(prefix="scratchcards-", ignore_cleanup_errors=True) as temporary:
        scratch = Path(temporary).resolve()
        folder, deck_path = here, scratch / "deck.txt"
        if input_file is not None:
            folder = scratch / (here.name or "root")
            deck_path = folder / _relative_path(input_file)
            copy_folder(here, folder)
            command = [_relocated(word, here, folder) for word in command]
            packages = filter(None, [str(here / "node_modules"), os.environ.get("NODE_PATH")])
            environment["NODE_PATH"] = os.pathsep.join(packages)  # they may not have been copied
            environment["PYTHONDONTWRITEBYTECODE"] = "1"  # not into the user's .venv either
            environment["PWD"] = str(folder)
        command = [word.replace("{}", str(deck_path)) for word in command]
        yield Workspace(command, folder, deck_path, environment)


def _relative_path(input_file: str) -> Path:
    path = Path(os.path.normpath(input_file))
    if path.anchor or path.parts[:1] == ("..",):
        raise Unclear(
            "--input-file takes a relative path inside the current folder. Run check from a "
            "folder that holds both the program and its input, and have the program open the "
            "input by a relative path, or read standard input."
        )
    if path.is_dir():
        raise Unclear("--input-file names a folder. Give the file that your program opens.")
    return path


def _relocated(word: str, here: Path, copy: Path) -> str:
    """A word that names a file should name its copy, or else the file where it is."""
    if not (os.path.dirname(word) and os.path.exists(word)):
        return word
    path = Path(os.path.abspath(word))
    for spelling in (path, path.parent.resolve() / path.name):
        if spelling.is_relative_to(here) and (twin := copy / spelling.relative_to(here)).exists():
            return str(twin) if os.path.isabs(word) or ".." in word else word
    return str(path)
