"""Where a program runs, and how each deck gets to it."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from ..decks import TrialDeck
from ..run import Run
from .folder_copy import FolderCopy
from .running import Launch, run_program
from .spots import Spot
from .text_files import TextFile

_SESSION_COOKIES = ("AOC_SESSION", "ADVENT_OF_CODE_SESSION")
_NO_CARD = "no card"


class Workspace:
    """A copy of the project or, with none, the current folder itself."""

    def __init__(self, command: list[str], scratch: Path, copy: FolderCopy | None) -> None:
        self._copy = copy
        self._deck_file = scratch / "deck.txt"  # is standard input, and stands for {}
        self._rewritten: set[TextFile] = set()

        folder = Path.cwd()
        environment = {"PYTHONIOENCODING": "utf-8", **os.environ}
        if copy:
            folder = copy.twin(folder)
            command = [copy.leading_in(word) for word in command]
            environment = {name: copy.leading_in(value) for name, value in environment.items()}
            packages = [environment.get("NODE_PATH"), str(Path.cwd() / "node_modules")]
            environment["NODE_PATH"] = os.pathsep.join(filter(None, packages))
        environment = _without_session(environment, scratch)
        environment |= {"PWD": str(folder), "TMPDIR": str(scratch), "PYTHONDONTWRITEBYTECODE": "1"}
        command = [word.replace("{}", str(self._deck_file)) for word in command]
        self._launch = Launch(command, folder, environment)

    def run(
        self, spots: list[Spot], deck: TrialDeck | None, seconds: float, waiting: Callable[[], None]
    ) -> Run:
        """Runs with the deck at these spots and on standard input. None takes the cards away."""
        texts = _texts_with(deck, spots)
        if spots and spots[0].is_whole_file:
            file = spots[0].file
            self._deck_file.write_bytes(file.encoded(texts[file]))
        else:
            self._deck_file.write_bytes((deck.text if deck else f"{_NO_CARD}\n").encode())
        if self._copy is None:
            return run_program(self._launch, self._deck_file, seconds, waiting)

        # A file that held a trial deck earlier, but is to hold none now, gets its own text back.
        self._rewritten.update(texts)
        texts = {file: texts.get(file, file.text) for file in self._rewritten}
        self._copy.write({file.path: file.encoded(text) for file, text in texts.items()})
        if deck is None:
            for spot in spots:
                if spot.is_whole_file:
                    self._copy.twin(spot.file.path).unlink()
        run = run_program(self._launch, self._deck_file, seconds, waiting)
        leading_back = self._copy.leading_back
        return replace(run, stdout=leading_back(run.stdout), stderr=leading_back(run.stderr))


def _without_session(environment: dict[str, str], scratch: Path) -> dict[str, str]:
    """aocd would submit every answer with the person's session, so it must find none."""
    empty = scratch / "aocd"
    empty.mkdir(exist_ok=True)
    kept = {name: value for name, value in environment.items() if name not in _SESSION_COOKIES}
    return kept | {"AOCD_DIR": str(empty), "AOCD_CONFIG_DIR": str(empty)}


def _texts_with(deck: TrialDeck | None, spots: list[Spot]) -> dict[TextFile, str]:
    """The text of each of the spots' files, with this deck at those spots."""
    texts = {spot.file: spot.file.text for spot in spots}
    # From the end backwards, so that no edit moves a spot that is still to come.
    for spot in sorted(spots, key=lambda spot: spot.start, reverse=True):
        text = texts[spot.file]
        texts[spot.file] = text[: spot.start] + _written(deck, spot, spots[0]) + text[spot.end :]
    return texts


def _written(deck: TrialDeck | None, spot: Spot, first_spot: Spot) -> str:
    """The deck as it is to stand at a spot. It was made in the layout of the first spot."""
    if deck is None:
        return spot.layout.joined([_NO_CARD] * spot.cards)
    if deck.is_own and spot.cards == first_spot.cards:
        return spot.file.text[spot.start : spot.end]
    # The deck's own layout may have been changed on purpose, to try other line ends.
    layout = deck.layout if spot.layout == first_spot.layout else spot.layout
    return layout.joined(layout.lines(deck.cards))
