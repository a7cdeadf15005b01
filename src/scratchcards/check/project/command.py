"""What the person's command means: how to start it, what it names, and how long it may take."""

import os
import re
import shlex
import shutil
import sys
from contextlib import suppress
from pathlib import Path

from ..judging.trials import TIME_LIMIT, TimeLimits
from ..settings import Settings
from .scripts import with_interpreter

BUILD_TIME_LIMITS = TimeLimits(first=120, later=30)
# Only these tools get the longer limits. If every command did, an endless loop would have minutes
# in which to fill the memory.
_BUILD_TOOL = re.compile(
    r"(?:^|[\s/\\;&|])(?:cargo|rustc|dotnet|gradlew?|mvnw?|go|make|cmake|just|sbt|scala-cli|lein"
    r"|kotlinc?|(?:run)?ghc|cabal|stack|dune|zig|swift|mix|nim|bazel|ninja|javac?"
    r"|g?cc|[cg]\+\+|clang(?:\+\+)?|p?npm|npx|yarn|tsc|uv|poetry|pipenv|conda|(?:micro)?mamba)"
    r"(?:-[0-9]+)?(?:\.(?:exe|bat|cmd))?(?:\s|$)"
)
# What may be a path within a shell line, or within a word such as `--input=in.txt`.
PATH_IN_A_WORD = re.compile(rf"[^\s{os.pathsep};=|<>&()'\"]+")


def startable(command: list[str]) -> list[str]:
    """A program and its arguments, also for a quoted shell line, `DAY=4 ./solve` or a script."""
    first = command[0]
    if len(command) == 1 and re.search("[ <>|;&]", first) and not os.path.isfile(first):
        if sys.platform == "win32":
            return ["cmd", "/c", first]
        return [shutil.which("bash") or "sh", "-c", first]
    if re.match(r"\w+=", first):
        return ["env", *command]
    return with_interpreter(command)


def is_not_for_cmd(command: list[str]) -> bool:
    """Whether a line goes to Windows' cmd, but is written as other shells want it."""
    *shell, line = startable(command)
    return shell == ["cmd", "/c"] and bool(re.search(r"(?:^|[&|] *)\.+/|;", line))


def may_only_build(command: list[str]) -> bool:
    """As `gcc day4.c` does, and `make` may. `cargo run` and `cc day4.c && ./a.out` do not."""
    line = " ".join(command)
    return bool(_BUILD_TOOL.search(line)) and not re.search(r"&&|;|\brun\b|(?<!\S)java ", line)


def named_paths(command: list[str]) -> list[Path]:
    """The files and folders that the command names, as it spells them."""
    pieces = []
    for word in command:
        pieces += [word, *PATH_IN_A_WORD.findall(word)]
        with suppress(ValueError):  # its quotes do not pair up, so it is no shell line
            pieces += shlex.split(re.sub("[<>|;&]", " ", word))
    expanded = dict.fromkeys(expand(piece) for piece in pieces)
    # /dev/stdout and its like mean one thing to us and another to the program.
    paths = [piece for piece in expanded if not piece.startswith(("/dev/", "/proc/"))]
    return [Path(path) for path in paths if os.path.exists(path)]


def expand(path: str) -> str:
    """With `~` and `$HOME` written out, as a shell would do."""
    return os.path.expanduser(os.path.expandvars(path))


def time_limits(settings: Settings) -> TimeLimits:
    if settings.timeout:
        return TimeLimits(first=settings.timeout, later=settings.timeout)
    if _BUILD_TOOL.search(" ".join(startable(settings.command))):
        return BUILD_TIME_LIMITS
    return TimeLimits(first=TIME_LIMIT, later=TIME_LIMIT)
