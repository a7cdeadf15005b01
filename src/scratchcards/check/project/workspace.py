"""Runs the program in the copy of its project, and before each run puts a deck in place."""

import os
import stat
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from ..decks import TrialDeck
from ..run_result import Run
from ..settings import Settings
from . import python_start
from .braces import with_deck_path
from .build_folders import build_folders
from .command import named_paths, startable
from .copying import make_copy
from .deck_locations import DeckLocation, layout_among
from .files_to_copy import FilesToCopy
from .line_numbers import with_their_line_numbers
from .originals import Originals
from .process import Launch, run_program
from .puzzle_site import says_it_is_out_of_reach
from .redirecting import Redirector, aliases
from .text_files import TextFile
from .variables import variables_for_the_copy

_DECK_FILE = "deck.txt"  # in the scratch folder; it is standard input, and stands for {}
_NO_CARD = "no card"
_DATE_STEP = 2  # seconds; some build tools and file systems count no finer


class Workspace:
    def __init__(
        self,
        launch: Launch,
        scratch: Path,
        redirector: Redirector,
        originals: Originals,
        step: float,
    ) -> None:
        """Make one with `in_a_copy`. Each deck is dated at least `step` seconds after the last."""
        self._deck_file = scratch / _DECK_FILE
        command = with_deck_path(launch.command, str(self._deck_file))
        self.launch = replace(launch, command=command)
        self._redirector = redirector
        self._originals = originals
        self._date_step = step
        self._latest_date = time.time()
        self._rewritten: set[TextFile] = set()

    def run(
        self,
        locations: list[DeckLocation],
        deck: TrialDeck | None,
        seconds: float,
        waiting: Callable[[], None],
        launch: Launch,
    ) -> Run:
        """Runs it with the deck at these locations, and on standard input.

        With None for the deck, the cards are taken away, to see whether the program misses them.
        """
        in_order = sorted(locations, key=lambda location: location.start)
        written = [(location, _written(deck, location, locations)) for location in in_order]
        texts = _texts_with(written)
        if locations and locations[0].is_whole_file:
            file = locations[0].file
            _write_over(self._deck_file, file.encoded(self._redirector.for_the_copy(texts[file])))
        else:
            text = deck.text if deck else f"{_NO_CARD}\n"
            self._originals.note_trial(text)
            _write_over(self._deck_file, text.encode())

        self._latest_date = max(self._latest_date + self._date_step, time.time())
        self._rewritten.update(texts)
        for file in self._rewritten:
            # A file that held a trial deck earlier, but is to hold none now, gets its text back.
            self._write(file, texts.get(file, file.text))
        if deck is None:
            for location in locations:
                if location.is_whole_file:
                    self._copy_of(location.file).unlink(missing_ok=True)

        def for_the_report(output: str) -> str:
            output = self._redirector.for_the_report(python_start.without_our_frames(output))
            return with_their_line_numbers(output, written)

        run = run_program(launch, self._deck_file, seconds, waiting)
        return replace(
            run,
            stdout=for_the_report(run.stdout),
            stderr=for_the_report(run.stderr),
            stdout_after_stop=for_the_report(run.stdout_after_stop),
            stderr_after_stop=for_the_report(run.stderr_after_stop),
            missed_the_site=says_it_is_out_of_reach(run.stdout + run.stderr),
        )

    def _write(self, file: TextFile, text: str) -> None:
        """Gives the file's copy this text, and a later date so that a build tool notices."""
        copy = self._copy_of(file)
        copy.parent.mkdir(parents=True, exist_ok=True)
        if copy.exists():
            copy.chmod(copy.stat().st_mode | stat.S_IWUSR)  # it may be read-only
        redirected = self._redirector.for_the_copy(text)
        self._originals.note_trial(redirected)
        _write_over(copy, file.encoded(redirected))
        os.utime(copy, (self._latest_date, self._latest_date))

    def _copy_of(self, file: TextFile) -> Path:
        """Raises an error if the program has replaced the copy by a link to a real file."""
        copy = Path(os.path.realpath(self._redirector.copy_of(file.path)))
        if not copy.is_relative_to(self._redirector.copy_root):
            raise OSError(
                f"{file.path.name} leads out of the copy of your project, so it was left alone"
            )
        return copy


def in_a_copy(
    settings: Settings, to_copy: FilesToCopy, scratch: Path, originals: Originals
) -> Workspace:
    roots = to_copy.roots.copy()
    if settings.input_file:
        roots.append(Path(os.path.abspath(settings.input_file)))
    named = [*named_paths(settings.command), Path(os.environ.get("PWD", ""))]
    spelled = [Path(os.path.abspath(path)) for path in named]
    links = aliases(spelled, to_copy.roots)
    roots += [*links, *build_folders(settings.command)]
    redirector = Redirector(roots, scratch / "copy", [*to_copy.all_paths, *spelled])
    guard = python_start.placed_in(scratch)
    make_copy(to_copy, links, redirector, guard, originals)

    program, *words = startable(settings.command)
    if Path(os.path.abspath(program)) in to_copy.tools and sys.platform == "win32":
        # Windows may not allow a link, and a copy of the tool alone would not work. So run the real
        # one.
        program = os.path.abspath(program)
    command = [
        python_start.kept_first(guard, redirector.for_the_copy(word)) for word in (program, *words)
    ]
    variables = variables_for_the_copy(settings.command, scratch, redirector, guard)
    launch = Launch(command, redirector.copy_of(Path.cwd()), variables)
    # With each deck dated two seconds after the last, the dates soon lie in the future. ninja
    # refuses those, but it notices the smallest change of date.
    uses_ninja = "ninja" in " ".join(command).lower() or any(
        path.name == "build.ninja" for path in to_copy.sources + to_copy.built
    )
    return Workspace(launch, scratch, redirector, originals, 0 if uses_ninja else _DATE_STEP)


def _write_over(path: Path, data: bytes) -> None:
    """If a file is emptied first, as by `write_bytes`, Linux waits for the disk."""
    path.touch()
    with path.open("r+b") as file:
        file.write(data)
        file.truncate()


def _texts_with(written: list[tuple[DeckLocation, str]]) -> dict[TextFile, str]:
    """The text of each file, with these decks at their locations."""
    texts = {location.file: location.file.text for location, _ in written}
    # From the end backwards, so that no edit moves a location that is still to come.
    for location, deck_text in reversed(written):
        text = texts[location.file]
        texts[location.file] = text[: location.start] + deck_text + text[location.end :]
    return texts


def _written(deck: TrialDeck | None, location: DeckLocation, locations: list[DeckLocation]) -> str:
    """The deck as it is to stand at one of these locations."""
    if deck is None:
        return location.layout.joined([_NO_CARD] * location.cards)
    # The person's input is left just as it is where it stands. The first location is one such
    # place, and one with another number of cards holds an example.
    if deck.is_own and location.cards == locations[0].cards:
        return location.file.text[location.start : location.end]
    # The same deck may stand in a text file, and in quotes in the source. `deck.layout` was taken
    # from one of those, and may since have been changed to find a clue, as by other line ends. It
    # suits only the locations that are written like that one. Any other keeps its own layout.
    layout = deck.layout if location.layout == layout_among(locations) else location.layout
    return layout.joined(layout.lines(deck.written_cards))
