"""The command: picks a subcommand, and turns each way of ending into an exit status."""

import errno
import gc
import io
import os
import sys
from contextlib import suppress

from .output import Refusal

COMMANDS = ("solve", "explain", "diagnose", "check", "generate")
_OUT_OF_MEMORY = Refusal("ran out of memory")


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    _prepare_process()
    try:
        try:
            return _run(arguments)
        except Refusal as refusal:
            problem = refusal
        except MemoryError:
            problem = _OUT_OF_MEMORY
        finally:
            sys.stdout.flush()
        print(problem, file=sys.stderr)  # out here, where the failed work's memory is free again
        return 2
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        invalid = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
        closed_pipe = isinstance(error, BrokenPipeError) or invalid  # as Windows reports one
        if not closed_pipe:  # a full disk, for one
            with suppress(OSError):
                print(Refusal(error.strerror or str(error)), file=sys.stderr, flush=True)
        _drop_output()
        return 141 if closed_pipe else 2


def _run(arguments: list[str]) -> int:
    if arguments[:1] == ["help"] and not os.path.lexists("help"):
        arguments = [*arguments[1:2], "--help"]
    name = "solve"
    if arguments and arguments[0] in COMMANDS:
        name, *arguments = arguments
    elif arguments and arguments[0].isalpha() and not os.path.lexists(arguments[0]):
        from difflib import get_close_matches

        for meant in get_close_matches(arguments[0].lower(), COMMANDS, n=1, cutoff=0.7):
            raise Refusal(f"no such file or command; did you mean {meant}?", arguments[0])
    # Only the command that runs is imported: start-up is most of the time of a solve.
    gc.disable()  # nothing that is imported is garbage, so do not search it now, or at the exit
    match name:
        case "explain":
            from .explain import run
        case "diagnose":
            from .diagnose import run
        case "check":
            from .check import run
        case "generate":
            from .generate import run
        case _:
            from .solve import run
    gc.freeze()
    gc.enable()
    return run(arguments)


def _prepare_process() -> None:
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)  # answers may pass Python's 4,300 digits
    # A stream that the caller has closed is None.
    sys.stdin = sys.stdin or _null_stream()
    sys.stdout = sys.stdout or _null_stream()
    sys.stderr = sys.stderr or _null_stream()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace", newline="\n")


def _null_stream() -> io.TextIOWrapper:
    return open(os.devnull, "r+")


def _drop_output() -> None:
    """Keep Python from failing again when it flushes at exit."""
    for stream in (sys.stdout, sys.stderr):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
