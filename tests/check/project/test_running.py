"""How a run starts and ends."""

import os
import re
import signal
import subprocess
import sys
import time

import psutil
import pytest

from projects import DECK, FROM_FILE, PYTHON, contents, write
from support import COMMAND, WINDOWS, not_on_windows, run


def is_running(pid):
    try:
        return psutil.Process(int(pid)).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def with_a_child(pids):
    """A program that never ends, with a child in a process group of its own."""
    return (
        "import os, subprocess, time\n"
        f"sleep = [{sys.executable!r}, '-Sc', 'import time; time.sleep(100)']\n"
        "child = subprocess.Popen(sleep, start_new_session=True)\n"
        f"with open({str(pids)!r}, 'a') as file: print(os.getpid(), child.pid, file=file)\n"
        "time.sleep(100)"
    )


def test_an_endless_loop_is_ended_with_its_children(folder, tmp_path):
    write(folder, {"solve.py": with_a_child(tmp_path / "pids")})
    done = run("check", "--timeout", 2, "--cards", 5, "--", *PYTHON, cwd=folder)
    assert re.match(r"Too slow.*endless\s+loop", done.stdout, re.DOTALL)
    assert {is_running(pid) for pid in (tmp_path / "pids").read_text().split()} == {False}


@not_on_windows("process groups")
def test_a_child_that_is_left_behind_is_ended(folder, tmp_path):
    pids = tmp_path / "pids"
    run("check", "--", f"env -i sleep 100 & echo $! >> '{pids}'", cwd=folder)
    assert {is_running(pid) for pid in pids.read_text().split()} == {False}


def test_endless_output(check):
    result = check("while True: print('x' * 100000)", "--cards", 5)
    assert result["verdict"] == "too-slow"
    assert "MB of output" in result["message"]


@pytest.mark.skipif(not WINDOWS, reason="only Windows has such scripts")
@pytest.mark.parametrize("word", ["day4", ".\\day4", ".\\day4.cmd"])
def test_a_windows_script_is_found_in_the_copy(check, word):
    script = f'@cd /d "%~dp0"\r\n@"{sys.executable}" -S solve.py\r\n'
    files = {"day4.cmd": script, "input.txt": DECK}
    assert check(FROM_FILE, files=files, command=[word])["verdict"] == "correct"


@not_on_windows("signals to send to another process")
@pytest.mark.parametrize("name", ["SIGINT", "SIGQUIT", "SIGTERM"])
def test_an_interruption_leaves_nothing_behind(folder, tmp_path, name):
    pids, stop = tmp_path / "pids", getattr(signal, name)
    write(folder, {"input.txt": DECK, "solve.py": with_a_child(pids)})
    (scratch := tmp_path / "scratch").mkdir()
    before = contents(folder)
    with subprocess.Popen(
        [*COMMAND, "check", "--", *PYTHON],
        cwd=folder,
        env=os.environ | {"TMPDIR": str(scratch)},
        preexec_fn=lambda: signal.signal(stop, signal.SIG_DFL),  # a background job ignores some
    ) as process:
        while not (pids.exists() and pids.read_text()) and process.poll() is None:
            time.sleep(0.05)
        process.send_signal(stop)
    assert process.returncode == 128 + stop
    assert {is_running(pid) for pid in pids.read_text().split()} == {False}
    assert (list(scratch.iterdir()), contents(folder)) == ([], before)


@pytest.mark.parametrize(
    ("environment", "lasts"), [("None", 0), ("{'SYSTEMROOT': os.getenv('SYSTEMROOT', '')}", 0.3)],
    ids=["left at once", "seen, without our variables"],
)  # fmt: skip
def test_a_child_in_a_session_of_its_own_does_not_outlive_a_good_run(
    folder, tmp_path, environment, lasts
):
    pids = tmp_path / "pids"
    source = with_a_child(pids).replace("=True)", f"=True, env={environment})")
    write(folder, {"solve.py": source.removesuffix("(100)") + f"({lasts})"})
    run("check", "--", *PYTHON, cwd=folder)
    assert {is_running(pid) for pid in pids.read_text().split()} == {False}
