"""What the copy holds, and the dates that a build tool sees there."""

import errno
import io
import os
import shutil
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import pytest

from scratchcards.check.project import files_to_copy
from scratchcards.check.project.copying import make_copy
from scratchcards.check.project.originals import Keeper, Originals
from scratchcards.check.project.redirecting import Redirector
from scratchcards.cli import check as check_command
from scratchcards.cli.output import Refusal

from programs import RIGHT
from projects import DECK, FROM_FILE, contents, write
from support import link, not_on_windows


@pytest.fixture
def copied(folder, tmp_path, monkeypatch):
    """Writes these files, each newer than the last, and gives the copy of the folder."""
    monkeypatch.chdir(folder)

    def copied(files):
        write(folder, files)
        for hours, name in enumerate(files):
            date = time.time() - 3600 * (len(files) - hours)
            os.utime(folder / name, (date, date))
        redirector = Redirector([folder.parent], tmp_path / "copy")
        to_copy = files_to_copy.choose_files(folder.parent, [])
        make_copy(to_copy, {}, redirector, folder, Originals([], [], Keeper()))
        return redirector.copy_of(folder)

    return copied


def oldest_first(folder):
    return [path.name for path in sorted(folder.iterdir(), key=os.path.getmtime)]


BINARY = b"\0"


def test_dates_keep_their_order(copied):
    files = {"c.h": "", "b.out": BINARY, "a.c": ""}
    assert oldest_first(copied(files)) == ["c.h", "b.out", "a.c"]


def test_a_rewritten_file_looks_new_and_so_does_any_source_edited_since(copied, folder):
    files = {"old.h": "", "made.js": str(folder), "edited.ts": "", "binary": BINARY}
    assert oldest_first(copied(files)) == ["old.h", "binary", "made.js", "edited.ts"]


def test_a_binary_with_the_projects_path_built_in_looks_old(copied, folder):
    files = {"a.c": "", "binary": BINARY + folder.as_posix().encode()}
    assert oldest_first(copied(files)) == ["binary", "a.c"]


def test_a_link_to_the_puzzle_makes_no_source_look_new(copied):
    files = {"README": "https://adventofcode.com/2023", "a.c": "", "binary": BINARY}
    assert oldest_first(copied(files)) == ["README", "a.c", "binary"]


def packed(data):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as jar:
        jar.writestr("Day4.class", data)
    return archive.getvalue()


@pytest.mark.parametrize(
    ("name", "data", "looks_old"),
    [
        ("a.out", b"\0https://AdventOfCode.com/", True),
        ("a.out", b"\0https://\0adventof\0code.com", True),
        ("a.out", b"\0p://adve\0ntofcode\0.com/202", True),
        ("a.jar", packed(b"adventofcode.com"), True),
        ("a.jar", packed(b"com/adventofcode/Day4"), False),
        ("a.jar", b"\0damaged", False),
    ],
    ids=["whole", "in two", "in three", "packed", "a package", "damaged"],
)
def test_a_binary_with_the_sites_name_built_in_looks_old(copied, name, data, looks_old):
    assert (oldest_first(copied({"source": "", name: data}))[0] == name) == looks_old


def test_rust_is_built_anew(copied):
    assert oldest_first(copied({"main.rs": "", "fingerprint": BINARY})) == [
        "fingerprint",
        "main.rs",
    ]


@pytest.mark.skipif(not (shutil.which("make") and shutil.which("cp")), reason="no make or cp")
@pytest.mark.parametrize(
    ("built", "edited", "verdict"), [("a", "a + 7", "wrong"), ("a + 7", "a", "correct")]
)
def test_make_runs_the_code_as_it_now_stands(check, folder, built, edited, verdict):
    rules = f"run: built.py\n\t@'{sys.executable}' -S built.py\nbuilt.py: solve.py\n\t@cp $< $@\n"
    write(folder, {"Makefile": rules, "built.py": RIGHT + f"print({built})"})
    os.utime(folder / "built.py", (time.time() - 1, time.time() - 1))
    assert check(RIGHT + f"print({edited})", command=["make", "-s"])["verdict"] == verdict


@not_on_windows("links without a privilege")
def test_packages_are_used_where_they_stand_but_not_their_caches(copied, folder):
    write(folder, {"node_modules/@a/b/c": "", "node_modules/.cache/d": "", "mine/e": ""})
    link(folder / "node_modules/mine", "../mine")
    copy = copied({})
    assert (copy / "node_modules/@a/b/c").resolve() == folder / "node_modules/@a/b/c"
    assert (copy / "node_modules/mine/e").resolve() == copy / "mine/e"
    assert not (copy / "node_modules/.cache").exists()


def test_without_the_privilege_to_link_the_target_is_copied(copied, folder, monkeypatch):
    write(folder, {"inputs/4": "x"})
    link(folder / "data", "inputs")
    link(folder / "input", "inputs/4")

    def refuse(*arguments, **options):
        raise OSError

    monkeypatch.setattr(type(folder), "symlink_to", refuse)
    copy = copied({})
    assert set(contents(copy)) == {copy / "inputs/4", copy / "data/4", copy / "input"}


@not_on_windows("run bits")
def test_a_script_keeps_its_run_bit(copied, folder):
    write(folder, {"run": "#!/bin/sh"})
    (folder / "run").chmod(0o755)
    assert (copied({}) / "run").stat().st_mode & 0o777 == 0o755


@pytest.mark.skipif(not shutil.which("git"), reason="no git")
@pytest.mark.parametrize("target", [None, "../.git", "../.git/hooks", "../.git/objects/a/b"])
def test_the_copy_has_an_empty_repository_whatever_links_into_the_real_one(copied, folder, target):
    write(folder.parent / ".git", {"hooks/a": "", "objects/a/b": "", "refs/heads/main": ""})
    if target:
        link(folder / "linked", target)
    copy = copied({})
    ask = ["git", "rev-parse", "--show-toplevel"]
    assert Path(subprocess.check_output(ask, cwd=copy, text=True).strip()) == copy.parent
    assert not list((copy.parent / ".git/refs").iterdir())


@pytest.mark.parametrize("code", [errno.EINVAL, errno.EDEADLK], ids=["Windows", "macOS"])
def test_a_placeholder_for_a_file_in_the_cloud_is_passed_over(folder, monkeypatch, capsys, code):
    def failing(function):
        def fails_in_the_cloud(path, *more, **options):
            if "cloud" in os.path.basename(str(path)):
                raise OSError(code, os.strerror(code))
            return function(path, *more, **options)

        return fails_in_the_cloud

    write(folder, {"solve.py": FROM_FILE, "input.txt": DECK, "cloud.txt": "", "cloud/a": ""})
    monkeypatch.chdir(folder)
    monkeypatch.setattr(Path, "open", failing(Path.open))
    monkeypatch.setattr(os, "scandir", failing(os.scandir))
    assert check_command.run(["solve.py"]) == 0
    assert capsys.readouterr().out.startswith("Correct")


def test_an_error_in_making_the_copy_is_never_taken_for_a_closed_pipe(check, monkeypatch):
    def fail(*_, **__):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(os, "utime", fail)
    with pytest.raises(Refusal, match="Invalid argument"):
        check(FROM_FILE)
