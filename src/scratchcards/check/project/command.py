"""What the person's command means: how to start it, and how long it may take."""

import os
import re
import shutil
import sys

from ..judging.trials import TimeLimits
from ..settings import Settings

TIME_LIMIT = 10  # seconds a run
_BUILD_TIME_LIMITS = TimeLimits(first=120, later=30)
_BUILD_TOOL = re.compile(
    r"(?:^|[\s/\\;&|])(?:cargo|rustc|dotnet|gradlew?|mvnw?|go|make|cmake|just|sbt|scala-cli|lein"
    r"|kotlinc?|ghc|cabal|stack|dune|zig|swift|mix|nim|bazel)(?:\.(?:exe|bat|cmd))?(?:\s|$)"
)


def startable(command: list[str]) -> list[str]:
    """A program and its arguments, also for a quoted shell line or for `DAY=4 ./solve`."""
    first = command[0]
    if len(command) == 1 and " " in first and not os.path.isfile(first):
        if sys.platform == "win32":
            return ["cmd", "/c", first]
        return [shutil.which("bash") or "sh", "-c", first]
    if re.match(r"\w+=", first):
        return ["env", *command]
    return command


def time_limits(settings: Settings) -> TimeLimits:
    if settings.timeout:
        return TimeLimits(first=settings.timeout, later=settings.timeout)
    if _BUILD_TOOL.search(" ".join(settings.command)):
        return _BUILD_TIME_LIMITS
    return TimeLimits(first=TIME_LIMIT, later=TIME_LIMIT)
