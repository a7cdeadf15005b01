"""Where a program runs: its folder, command and environment, and the files that get each deck."""

import os
import re
import stat
import time
from collections.abc import Callable
from pathlib import Path

from ..decks import TrialDeck
from .folder_copy import Listing, copy_project, twin
from .own_deck import Spot
from .running import Run, run_program

_SESSION_COOKIES = ("AOC_SESSION", "ADVENT_OF_CODE_SESSION")


class Workspace:
    """A copy of what is listed or, with no listing, the current folder itself."""

    def __init__(self, command: list[str], scratch: Path, listing: Listing | None) -> None:
        self._scratch, self._listing = scratch, listing
        self._folder, self._command = Path.cwd(), command
        self._rewritten: dict[Path, Spot] = {}
        self._copied = self._clock = time.time()
        environment = {"PYTHONIOENCODING": "utf-8", **os.environ}
        if listing:
            copy_project(listing, scratch, self._copied)
            self._folder = twin(Path.cwd(), scratch)
            self._command = [self._relocated(word, listing.top) for word in command]
            environment = {k: self._relocated(v, listing.top) for k, v in environment.items()}
            packages = [environment.get("NODE_PATH"), str(Path.cwd() / "node_modules")]
            environment["NODE_PATH"] = os.pathsep.join(filter(None, packages))
        (empty := scratch / "aocd").mkdir(exist_ok=True)
        # aocd would submit every answer with the person's session, so it must find none.
        self._environment = {k: v for k, v in environment.items() if k not in _SESSION_COOKIES}
        self._environment |= dict.fromkeys(("AOCD_DIR", "AOCD_CONFIG_DIR"), str(empty))
        self._environment |= {"PWD": str(self._folder), "TMPDIR": str(scratch)}
        self._environment["PYTHONDONTWRITEBYTECODE"] = "1"

    def run(
        self, spots: list[Spot], deck: TrialDeck | None, seconds: float, waiting: Callable[[], None]
    ) -> Run:
        """Runs with the deck at these spots and on standard input. None takes the cards away."""
        files = {path: spot.found.text for path, spot in self._rewritten.items()}
        for spot in sorted(spots, key=lambda spot: -spot.start):  # so that no edit moves the next
            self._rewritten[spot.path] = spot
            text = files.get(spot.path, spot.found.text)
            files[spot.path] = text[: spot.start] + _cards(spot, spots[0], deck) + text[spot.end :]
        # Build tools rebuild what is newer than their last output, and some count whole seconds.
        self._clock = max(self._clock + 2, time.time())
        for path, text in files.items():
            copy, spot = twin(path, self._scratch), self._rewritten[path]
            self._write(copy, spot.encoded(text))
            if not deck and spot in spots and spot.is_whole_file:
                copy.unlink()

        given, whole = self._scratch / "deck.txt", spots and spots[0].is_whole_file
        alone = deck.text.encode() if deck else b"no card\n"
        given.write_bytes(spots[0].encoded(files[spots[0].path]) if whole else alone)
        command = [word.replace("{}", str(given)) for word in self._command]
        return run_program(command, self._folder, self._environment, given, seconds, waiting)

    def _write(self, copy: Path, data: bytes) -> None:
        if not Path(os.path.realpath(copy)).is_relative_to(self._scratch):
            raise OSError(
                f"{copy.name} leads out of the copy of your project, so it was left alone"
            )
        copy.parent.mkdir(parents=True, exist_ok=True)
        if copy.exists():
            copy.chmod(copy.stat().st_mode | stat.S_IWUSR)
        copy.write_bytes(data)
        os.utime(copy, (self._clock, self._clock))

    def is_untouched(self) -> bool:
        """Whether the program has written no file in the copy."""
        ours = {twin(path, self._scratch) for path in self._rewritten}
        files = (path for path in (self._scratch / "copy").glob("**/*") if not path.is_symlink())
        others = (path for path in files if path not in ours and path.parent.name != ".git")
        return all(path.is_dir() or path.stat().st_mtime < self._copied + 0.01 for path in others)

    def _relocated(self, text: str, top: Path) -> str:
        """Paths into the project lead into the copy, except to what was left out of the copy."""

        def moved(word: str) -> str:
            if not os.path.dirname(word):
                return word
            path = Path(os.path.abspath(word))
            # A path may reach the project through a link, as /tmp does on macOS.
            real = os.path.realpath
            for spelling in (path, Path(real(path.parent), path.name), Path(real(path))):
                copy = twin(spelling, self._scratch)
                left_out = os.path.exists(path) and not os.path.exists(copy)
                if spelling.is_relative_to(top) and not left_out:
                    return (
                        str(copy) + os.sep * word.endswith(os.sep) if os.path.isabs(word) else word
                    )
            return str(path) if os.path.exists(word) and not os.path.isabs(word) else word

        if os.path.exists(text):
            return moved(text)
        word = rf"(?:{re.escape(str(top))})?[^\s{os.pathsep};=|<>&()'\"]*"
        return re.sub(word, lambda found: moved(found[0]), text)


def _cards(spot: Spot, first: Spot, deck: TrialDeck | None) -> str:
    if not deck:
        return spot.layout.joined(["no card"] * len(spot.found.spans))
    if deck.is_own and len(spot.found.spans) == len(first.found.spans):
        return spot.found.text[spot.start : spot.end]
    layout = deck.layout if spot.layout == first.layout else spot.layout
    return layout.joined(layout.lines(deck.cards))
