"""Guards the person's Python while `check` runs their program in a copy of their project.

Python runs a file of this name when it starts, and `check` puts this one where Python looks first.
It has Python import the project from the copy, keeps pip from changing anything outside the copy,
and refuses any contact with the puzzle's site. It also has each line written as it is printed.
"""

from __future__ import annotations

import io
import os
import sys
from importlib.machinery import ModuleSpec, PathFinder

# Each run pays for what is imported here, and `typing` takes half as long as a plain program.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# The events by which Python announces a contact, each with what stands before the host's name
# there. Behind a proxy, the name is never looked up, but is sent to the proxy.
_BEFORE_THE_NAME = {
    "socket.getaddrinfo": "'",
    "socket.gethostbyname": "'",
    "socket.connect": "'",
    "socket.send": r"CONNECT |//|\\x03\\x1[04]",  # the last is for a SOCKS proxy
    "http.client.send": "CONNECT |//",
    "subprocess.Popen": "//",  # as when a library starts curl
    "os.system": "//",
}


class _CopyFinder:
    """Imports a module from the copy, if the file that Python would import has been copied.

    Python would import the real file if the project is installed with `pip install -e`.
    """

    def find_spec(self, name: str, *where: object) -> ModuleSpec | None:
        for finder in sys.meta_path[sys.meta_path.index(self) + 1 :]:
            find = getattr(finder, "find_spec", None)  # a very old finder has none
            spec: ModuleSpec | None = find(name, *where) if find else None
            if spec is not None:
                _lead_into_the_copy(spec)
                return spec
        return None


def _lead_into_the_copy(spec: ModuleSpec) -> None:
    if not (spec.origin and spec.loader and hasattr(spec.loader, "path")):  # it is in no file
        return
    _, path = os.path.splitdrive(os.path.realpath(spec.origin))
    copy = _COPY + path
    if os.path.exists(copy):
        spec.origin = spec.loader.path = copy
        if spec.submodule_search_locations:  # it is a package
            spec.submodule_search_locations = [os.path.dirname(copy)]


class _PipSkipper:
    """Ends pip, without an error, as it loads a command that would change this Python.

    A dry run would not do: pip could then not install the tools that it builds a project with.
    """

    def find_spec(self, name: str, *where: object) -> None:
        if name in ("pip._internal.commands.install", "pip._internal.commands.uninstall"):
            print("check has skipped pip, so that your own packages stay.", file=sys.stderr)
            sys.exit(0)


def _refuse_the_site(event: str, arguments: tuple[object, ...]) -> None:
    if event not in _BEFORE_THE_NAME:
        return
    import re  # only now, so that a plain program starts no more slowly

    if event == "subprocess.Popen":
        arguments = arguments[:2]  # the program and its words; a link in a variable is no contact
    site = rf"(?i)(?:{_BEFORE_THE_NAME[event]})(?:www\.)?adventofcode\.(?:com|invalid)\b"
    if re.search(site, repr(arguments)):
        # `check` looks for this made-up name in the output, and shows the real one in its place. It
        # is printed as well as raised, since a library may replace our error with its own.
        refusal = "check lets no program reach adventofcode.invalid"
        print(refusal, file=sys.stderr)
        raise ConnectionRefusedError(refusal)
    if event == "socket.connect":
        _announce_what_is_sent()


def _announce_what_is_sent() -> None:
    """Makes each write to a socket an event too, as Python has none for that.

    httpx and aiohttp write the site's name to a proxy by themselves, so no other event shows it.
    """
    import _socket
    import socket

    def announced(send: Callable[..., object]) -> Callable[..., object]:
        def announce_and_send(self: object, data: bytes, *flags: int) -> object:
            sys.audit("socket.send", bytes(memoryview(data)[:100]))
            return send(self, data, *flags)

        return announce_and_send

    for name in ("send", "sendall"):
        setattr(socket.socket, name, announced(getattr(_socket.socket, name)))


def _write_each_line_at_once() -> None:
    """As on a terminal. To a file, Python holds lines back, so they come out of order or never."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(line_buffering=True)


def _run_the_file_that_this_one_hides() -> None:
    """The person's Python may have a sitecustomize.py of its own, which must still run."""
    here = os.path.dirname(__file__)
    sys.path[:] = [folder for folder in sys.path if folder != here]
    spec = PathFinder.find_spec("sitecustomize")
    if spec and spec.loader:
        from importlib.util import module_from_spec

        spec.loader.exec_module(module_from_spec(spec))


_COPY = os.environ.get("SCRATCHCARDS_COPY", "")
if _COPY:
    sys.meta_path.insert(0, _CopyFinder())
    if hasattr(sys, "addaudithook"):  # since Python 3.8
        sys.addaudithook(_refuse_the_site)
    if not os.path.realpath(sys.prefix).startswith(os.path.dirname(_COPY)):
        sys.meta_path.insert(0, _PipSkipper())
    _write_each_line_at_once()
    _run_the_file_that_this_one_hides()  # last, so that an error in it turns no guard off
