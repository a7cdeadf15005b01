"""One run of the person's program, with limits on its time and its output."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from ..run_result import OUTPUT_LIMIT, Run
from .capturing import FileCapture, TerminalCapture, require_room
from .process_tree import ProcessTree, has_ended
from .signals import ctrl_c_not_ignored, signals_held

_COMMAND_NOT_FOUND = 127  # a shell's exit status for a command that it does not find
_SECONDS_BEFORE_THE_KILL = 0.5  # after Ctrl-C, Python and Ruby use this time to name their line


@dataclass(frozen=True)
class Launch:
    """How the program is started."""

    command: list[str]
    folder: Path
    variables: dict[str, str]
    on_terminal: bool = False  # standard output goes there, and not to a file


def run_program(launch: Launch, deck: Path, seconds: float, waiting: Callable[[], None]) -> Run:
    """Runs it with that file as standard input, and calls `waiting` every so often meanwhile."""
    with (
        signals_held() as held,
        ctrl_c_not_ignored(),
        deck.open("rb") as stdin,
        closing(TerminalCapture() if launch.on_terminal else FileCapture()) as stdout,
        closing(FileCapture()) as stderr,
    ):
        processes = ProcessTree()
        start = time.monotonic()
        try:
            process = subprocess.Popen(
                _arguments(launch),
                stdin=stdin,
                stdout=stdout.descriptor,
                stderr=stderr.descriptor,
                cwd=launch.folder,
                env=launch.variables | processes.variables,
                start_new_session=True,
            )
        except OSError as error:
            complaint = f"It could not be started: {launch.command[0]}: {error.strerror}"
            return Run(_COMMAND_NOT_FOUND, stderr=complaint)
        size, last_printed = 0, None
        try:
            while True:
                if held.wants_pause:
                    spent = time.monotonic() - start
                    with processes.paused(process):
                        held.pause()
                    start = time.monotonic() - spent
                ended = has_ended(process)
                spent = time.monotonic() - start
                if stdout.size + stderr.size > size:
                    size, last_printed = stdout.size + stderr.size, spent
                flooded = not ended and size > OUTPUT_LIMIT
                if ended or spent > seconds or flooded or held.wants_stop:
                    break
                waiting()
                processes.look(process)
                # Look often at first, since most runs end within milliseconds.
                stdout.collect(min(0.0005 + spent / 40, 0.05))
            if not ended and not held.wants_stop:
                stdout.mark_the_stop()
                stderr.mark_the_stop()
                processes.interrupt(process)
                stdout.collect(_SECONDS_BEFORE_THE_KILL)
        finally:
            processes.end(process)
        require_room()
        output, output_after_stop = stdout.texts()
        errors, errors_after_stop = stderr.texts()
        # The program shares our position in the file, so that has moved if it read anything.
        read_input = os.lseek(stdin.fileno(), 0, os.SEEK_CUR) > 0
        return Run(
            status=process.returncode if ended else None,
            stdout=output,
            stderr=errors,
            seconds=spent,
            flooded=flooded,
            read_input=read_input,
            last_printed=last_printed,
            stdout_after_stop=output_after_stop,
            stderr_after_stop=errors_after_stop,
        )


def _arguments(launch: Launch) -> list[str] | str:
    program, *words = launch.command
    if sys.platform == "win32":
        if launch.command[:2] == ["cmd", "/c"]:
            # cmd takes off the first and the last quote. Give it two of its own, or it would take
            # off quotes that the line needs.
            line = " ".join(launch.command[2:])
            return f'cmd /s /c "{line}"'
        # Left to itself, Windows finds no `npm.cmd`, and looks in our folder and beside our Python.
        folder, name = os.path.split(program)
        search_path = launch.folder / folder if folder else launch.variables.get("PATH")
        if found := shutil.which(name, path=search_path):
            program = str(launch.folder / found)
    return [program, *words]
