"""Makes the copy of the person's project, so that nothing in it leads back to the original."""

import os
import shutil
import time
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path

from .extent import readable
from .files_to_copy import SIZE_LIMIT, FilesToCopy
from .originals import Originals
from .puzzle_site import has_the_site_built_in
from .python_start import line_for_an_environment
from .redirecting import Redirector
from .text_files import as_text_file

_PYTHON_PACKAGES = "Lib/site-packages" if os.name == "nt" else "lib/*/site-packages"
_LONG_AGO = 10**18  # nanoseconds; as a date, this is in 2001
_TICK = 0.001  # seconds between two dates that are to keep their order


class _Kind(Enum):
    UNREADABLE = auto()  # such as a file that is only in the cloud
    BINARY = auto()
    TEXT = auto()
    REWRITTEN = auto()  # text in which a path or a session was changed


def make_copy(
    to_copy: FilesToCopy,
    aliases: dict[Path, Path],
    redirector: Redirector,
    guard: Path,
    originals: Originals,
) -> None:
    """Copies the files, and links to the tools and packages that are used where they stand.

    `aliases` are other paths to the project's folders, through links. `guard` is the folder with
    our `sitecustomize.py`.
    """
    copy_of = redirector.copy_of
    files = to_copy.sources + to_copy.built + to_copy.tools
    for folder in {Path.cwd(), *to_copy.folders, *(path.parent for path in files)}:
        copy_of(folder).mkdir(parents=True, exist_ok=True)
    _copy_files(to_copy, redirector, originals)
    for folder in to_copy.packages:
        with suppress(OSError):
            _link_to_packages(folder, redirector)
    for folder in to_copy.environments:
        _lend_packages(folder, redirector, guard)
    for tool in to_copy.tools:
        _link(copy_of(tool), Path(os.path.realpath(tool)))
    for link, target in (to_copy.links | aliases).items():
        copy_of(link).parent.mkdir(parents=True, exist_ok=True)
        _link(copy_of(link), copy_of(target))
    if os.path.exists(to_copy.top / ".git"):
        _make_empty_repository(copy_of(to_copy.top / ".git"))


def _copy_files(to_copy: FilesToCopy, redirector: Redirector, originals: Originals) -> None:
    """Files keep their dates, so that a build tool builds just what it would for their owner.

    But a program that was built with the project's path in it would open the real files. So some
    sources are dated as new, which has it built again. A change to the site's name makes no source
    new, since many a README and comment has a link to the puzzle.
    """
    files = to_copy.sources + to_copy.built
    kinds = {path: _copy_file(path, redirector, originals) for path in files}
    sources = [path for path in to_copy.sources if kinds[path] is _Kind.TEXT]
    changed = {path for path, kind in kinds.items() if kind is _Kind.REWRITTEN}
    # Rust code can get the project's path from cargo without naming it, and cargo rebuilds only if
    # a source is new. So all Rust files count as changed.
    changed.update(path for path in sources if path.suffix == ".rs")
    if changed:
        copied = [redirector.copy_of(path) for path in changed.union(sources)]
        earliest = min(os.path.getmtime(redirector.copy_of(path)) for path in changed)
        # A source that was newer than a changed file must stay newer. The changed file may have
        # been generated from it, and would then wrongly seem to be up to date.
        newer = [copy for copy in copied if os.path.getmtime(copy) >= earliest]
        _date_as_new(sorted(newer, key=os.path.getmtime))


def _copy_file(path: Path, redirector: Redirector, originals: Originals) -> _Kind:
    copy = redirector.copy_of(path)
    try:
        original = path.stat()
        data = path.read_bytes() if original.st_size <= SIZE_LIMIT else None
    except OSError:
        return _Kind.UNREADABLE
    if data is None:  # it is huge, and is copied only because the command names it
        shutil.copy2(path, copy)
        return _Kind.BINARY

    originals.note_bytes(path, data)
    date = original.st_mtime_ns
    if file := as_text_file(path, data):
        text = redirector.for_the_copy(file.text)
        kind = _Kind.TEXT if text == redirector.without_the_site(file.text) else _Kind.REWRITTEN
        data = file.encoded(text)
    else:
        kind = _Kind.BINARY
        if redirector.is_named_in(data) or has_the_site_built_in(_unpacked(path, data)):
            date = _LONG_AGO  # so that it is built again
    copy.write_bytes(data)
    copy.chmod(original.st_mode)
    os.utime(copy, ns=(date, date))
    return kind


def _unpacked(path: Path, data: bytes) -> bytes:
    """No name can be seen in one of Java's archives while it is packed."""
    if path.suffix == ".jar":
        from zipfile import ZipFile  # slow to import

        with suppress(Exception), ZipFile(path) as jar:  # a damaged one can raise nearly anything
            return b"".join(map(jar.read, jar.infolist()))
    return data


def _date_as_new(paths: list[Path]) -> None:
    """Gives the files dates that rise in this order, and end just before now."""
    date = time.time() - len(paths) * _TICK
    for path in paths:
        os.utime(path, (date, date))
        date += _TICK


def _link_to_packages(folder: Path, redirector: Redirector) -> None:
    """Node's packages are used where they stand, unless they are part of the project."""
    copy = redirector.copy_of(folder)
    copy.mkdir(parents=True, exist_ok=True)
    for package in folder.iterdir():
        copied = redirector.copy_of(Path(os.path.realpath(package)))
        if package.is_file():
            shutil.copy(package, copy)
        elif package.name.startswith("@"):  # a folder of packages
            _link_to_packages(package, redirector)
        elif package.name.startswith(".") and package.name != ".bin":
            continue  # a cache, which tools write to
        elif not (copy / package.name).exists():
            (copy / package.name).symlink_to(copied if copied.exists() else package)


def _lend_packages(environment: Path, redirector: Redirector, guard: Path) -> None:
    """Lets the copy of a virtual environment import the packages of the original.

    Whatever the program installs or removes then changes only the copy.
    """
    for folder in readable(environment, _PYTHON_PACKAGES):
        copy = redirector.copy_of(folder)
        copy.mkdir(parents=True, exist_ok=True)
        # Python runs these lines when it starts.
        lending = f"import site; site.addsitedir({str(folder)!a})\n"
        (copy / "scratchcards.pth").write_text(lending + line_for_an_environment(guard))


def _link(link: Path, target: Path) -> None:
    try:
        link.symlink_to(target, target_is_directory=target.is_dir())
    except FileExistsError:
        pass
    except OSError:  # on Windows, links need a privilege
        if target.is_file():
            shutil.copy2(target, link)
        elif target.is_dir() and not link.is_relative_to(target):
            shutil.copytree(target, link)


def _make_empty_repository(git_folder: Path) -> None:
    """Some programs ask git for the top of their project."""
    (git_folder / "objects").mkdir(parents=True, exist_ok=True)
    (git_folder / "refs").mkdir(exist_ok=True)
    (git_folder / "HEAD").write_bytes(b"ref: refs/heads/main\n")
