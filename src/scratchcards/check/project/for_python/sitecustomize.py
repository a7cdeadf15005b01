"""Keeps Python to the copy: it imports the project from there, and pip installs nowhere else.

Python runs a file of this name when it starts, and `check` puts this folder on the PYTHONPATH.
"""

from __future__ import annotations

import os
import sys
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import module_from_spec, spec_from_file_location


class _TwinFinder:
    """Asks the other finders. If the file that they find has a twin in the copy, takes that.

    They find the real file if the project is installed as editable.
    """

    def find_spec(self, name: str, *where: object) -> ModuleSpec | None:
        for finder in sys.meta_path[sys.meta_path.index(self) + 1 :]:
            find = getattr(finder, "find_spec", None)  # a very old finder has none
            spec: ModuleSpec | None = find(name, *where) if find else None
            if spec is not None:
                return _twin(spec) or spec
        return None


def _twin(spec: ModuleSpec) -> ModuleSpec | None:
    if not (spec.has_location and spec.origin):
        return None
    _, path = os.path.splitdrive(os.path.realpath(spec.origin))
    twin = _COPY + path
    return spec_from_file_location(spec.name, twin) if os.path.exists(twin) else None


class _PipSkipper:
    """Ends pip, without an error, as it loads a command that would change this Python.

    A dry run would not do: pip could then not install the tools that it builds a project with.
    """

    def find_spec(self, name: str, *where: object) -> None:
        if name in ("pip._internal.commands.install", "pip._internal.commands.uninstall"):
            print("check has skipped pip, so that your own packages stay.", file=sys.stderr)
            sys.exit(0)


def _run_the_file_that_this_one_hides() -> None:
    here = os.path.dirname(__file__)
    sys.path[:] = [folder for folder in sys.path if folder != here]
    spec = PathFinder.find_spec("sitecustomize")
    if spec and spec.loader:
        spec.loader.exec_module(module_from_spec(spec))


_COPY = os.environ.get("SCRATCHCARDS_COPY", "")
if _COPY:
    _run_the_file_that_this_one_hides()
    sys.meta_path.insert(0, _TwinFinder())
    if not os.path.realpath(sys.prefix).startswith(os.path.dirname(_COPY)):
        sys.meta_path.insert(0, _PipSkipper())
