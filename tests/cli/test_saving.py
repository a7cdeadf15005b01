"""No option loses a file."""

import os
import subprocess

import pytest

from scratchcards.cli.saving import save

from support import COMMAND, EXAMPLE, TWELVE, link, not_on_windows, run


def texts(folder):
    return {path.name: path.read_text(encoding="utf-8")[:15] for path in folder.iterdir()}


PAGE = "<!DOCTYPE html>"


def test_only_an_empty_file_or_our_own_page_is_replaced(tmp_path):
    (tmp_path / "out").touch()
    for _ in range(2):
        assert "Moved" not in run("explain", EXAMPLE, "--html", tmp_path / "out").stderr
    assert texts(tmp_path) == {"out": PAGE}


def test_anything_else_is_moved_to_a_free_name(tmp_path):
    for old, name in [(TWELVE, "day4.txt.bak"), (f"{PAGE}</html>", "day4.txt.bak2")]:
        (tmp_path / "day4.txt").write_text(old)
        done = run("explain", "--html", "day4.txt", stdin=TWELVE, cwd=tmp_path)
        assert name in done.stderr
        assert (tmp_path / name).read_text() == old
    assert texts(tmp_path) == {"day4.txt": PAGE, "day4.txt.bak": TWELVE[:15], "day4.txt.bak2": PAGE}


def test_what_cannot_or_should_not_be_written_is_refused(tmp_path):
    deck, locked = tmp_path / "deck.txt", tmp_path / "locked"
    deck.write_text(TWELVE)
    locked.write_text("mine")
    locked.chmod(0o444)
    refusals = {deck: "reads this", locked: "read-only", tmp_path: "folder", "sub/": "folder"}
    for out, says in (refusals | {"missing/page.html": "no such folder"}).items():
        done = run("explain", deck, "--html", out, cwd=tmp_path)
        assert done.returncode == 2
        assert says in done.stderr
    with deck.open() as file:
        command = [*COMMAND, "explain", "--html", deck]
        assert subprocess.run(command, stdin=file, capture_output=True).returncode == 2
    assert texts(tmp_path) == {"deck.txt": TWELVE[:15], "locked": "mine"}


def test_a_link_to_the_deck_is_refused(tmp_path):
    (tmp_path / "deck").write_text(TWELVE)
    link(tmp_path / "link", "deck")
    assert run("explain", "deck", "--html", "link", cwd=tmp_path).returncode == 2


@not_on_windows("/dev/stdout")
@pytest.mark.parametrize("stream", ["stdout", "stderr"])
def test_a_standard_stream_is_written_through(tmp_path, stream):
    (log := tmp_path / "log").write_text("earlier\n")
    with log.open("a") as appended:
        command = [*COMMAND, "explain", EXAMPLE, "--html", f"/dev/{stream}"]
        subprocess.run(command, check=True, **{stream: appended})
    assert texts(tmp_path) == {"log": f"earlier\n{PAGE}"[:15]}


@not_on_windows("limit on the size of a file")
def test_a_failed_write_leaves_the_old_file_where_it_was(tmp_path):
    page = tmp_path / "page.html"
    page.write_text("old")
    limited = ["sh", "-c", 'ulimit -f 8; exec "$@"', "sh", *COMMAND]
    done = subprocess.run([*limited, "explain", EXAMPLE, "--html", page], capture_output=True)
    assert done.returncode == 2
    assert b"cannot be written" in done.stderr
    assert texts(tmp_path) == {"page.html": "old"}


@not_on_windows("named pipes among its files")
def test_a_pipe_is_written_into_and_stays_a_pipe(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    save(str(pipe), b"deck", lambda data: False)
    assert os.read(reader, 100) == b"deck"
    assert pipe.is_fifo()
    os.close(reader)


def test_a_link_is_followed_and_stays_a_link(tmp_path):
    (tmp_path / "page").touch()
    link(tmp_path / "link", "page")
    run("explain", EXAMPLE, "--html", tmp_path / "link")
    assert (tmp_path / "link").is_symlink()
    assert texts(tmp_path) == {"link": PAGE, "page": PAGE}


@not_on_windows("modes for owner, group and others")
def test_a_private_file_stays_private(tmp_path):
    (page := tmp_path / "page").touch(0o600)
    run("explain", EXAMPLE, "--html", page, umask=0o022)
    assert texts(tmp_path) == {"page": PAGE}
    assert page.stat().st_mode & 0o777 == 0o600


def test_a_dash_is_standard_output_even_beside_a_file_of_that_name(tmp_path):
    (tmp_path / "-").write_text("mine")
    done = run("explain", "-", "--html", "-", stdin=TWELVE, cwd=tmp_path)
    assert done.stdout.startswith(PAGE)
    assert done.stdout.endswith("</html>\n")
    assert done.stderr == ""
    assert texts(tmp_path) == {"-": "mine"}


@pytest.mark.parametrize(
    "words",
    [("explain", "--example", "--json", "--html", "-"), ("check", "--json", "--save", "-", "x")],
)
def test_json_cannot_share_standard_output(words):
    done = run(*words)
    assert done.returncode == 2
    assert "would both write to standard output" in done.stderr
