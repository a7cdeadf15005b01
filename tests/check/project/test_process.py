"""How a run starts and ends."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import threading
import time
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from scratchcards.check.project.process import Launch, run_program
from scratchcards.check.project.process_tree import ProcessTree
from scratchcards.check.project.signals import stops_as_exceptions

from projects import DECK, FROM_FILE, PYTHON, contents, signalling_check, write
from support import COMMAND, WINDOWS, not_on_windows, run


def is_running(pid):
    try:
        return psutil.Process(int(pid)).status() not in (psutil.STATUS_ZOMBIE, psutil.STATUS_DEAD)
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
    assert re.search(r"Too slow.*endless\s+loop", done.stdout, re.DOTALL)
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


@pytest.fixture
def scratch():
    """A temporary folder whose path is short enough to be used."""
    with tempfile.TemporaryDirectory(dir="/tmp") as name:
        yield Path(name)


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@not_on_windows("signals to send to another process")
@pytest.mark.parametrize("name", ["SIGINT", "SIGQUIT", "SIGTERM"])
def test_an_interruption_leaves_nothing_behind(folder, tmp_path, scratch, name):
    pids, stop = tmp_path / "pids", getattr(signal, name)
    write(folder, {"input.txt": DECK, "solve.py": with_a_child(pids)})
    before = contents(folder)
    with subprocess.Popen(
        [*COMMAND, "check", "--", *PYTHON],
        cwd=folder,
        env=os.environ | {"TMPDIR": str(scratch)},
        preexec_fn=lambda: signal.signal(stop, signal.SIG_DFL),  # a background job ignores some
    ) as process:
        wait_until(lambda: pids.exists() and pids.read_text())
        assert list(scratch.iterdir())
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


@not_on_windows("signals to send to another process")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGTSTP"])
def test_a_signal_just_before_the_kill_leaves_nothing_behind(folder, tmp_path, scratch, name):
    pids, stop = tmp_path / "pids", getattr(signal, name)
    signals_check, note_its_id = signalling_check(stop, tmp_path)
    signals_back = f"signal.signal(signal.SIGINT, lambda *_: {signals_check})\n"
    write(folder, {"solve.py": "import signal\n" + signals_back + with_a_child(pids)})

    def as_a_shell_would():
        os.setpgid(0, 0)
        signal.signal(stop, signal.SIG_DFL)
        note_its_id()

    with subprocess.Popen(
        [*COMMAND, "check", "--timeout", "1", "--", *PYTHON],
        cwd=folder,
        env=os.environ | {"TMPDIR": str(scratch)},
        preexec_fn=as_a_shell_would,
    ) as process:
        at_rest = (psutil.STATUS_STOPPED, psutil.STATUS_ZOMBIE)
        wait_until(lambda: psutil.Process(process.pid).status() in at_rest)
        running = {is_running(pid) for pid in pids.read_text().split()}
        process.terminate()
        process.send_signal(signal.SIGCONT)
    assert (running, list(scratch.iterdir())) == ({False}, [])


@not_on_windows("Ctrl-Z")
def test_ctrl_z_pauses_the_program_and_its_clock(folder, tmp_path):
    pids = tmp_path / "pids"
    write(folder, {"solve.py": with_a_child(pids)})

    def as_a_shell_would():
        os.setpgid(0, 0)
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)

    command = [*COMMAND, "check", "--timeout", "3", "--cards", "5", "--", *PYTHON]
    with subprocess.Popen(command, cwd=folder, preexec_fn=as_a_shell_would) as process:
        try:
            wait_until(lambda: pids.exists() and pids.read_text())
            all_three = [psutil.Process(int(n)) for n in (process.pid, *pids.read_text().split())]
            process.send_signal(signal.SIGTSTP)
            wait_until(lambda: {each.status() for each in all_three} == {psutil.STATUS_STOPPED})
            time.sleep(3)
            process.send_signal(signal.SIGCONT)
            wait_until(lambda: {each.status() for each in all_three} == {psutil.STATUS_SLEEPING})
        finally:
            process.terminate()
            process.send_signal(signal.SIGCONT)
    assert process.returncode == 128 + signal.SIGTERM


def sleeping(folder):
    command = [sys.executable, "-c", "import time; time.sleep(100)"]
    write(folder, {"deck": ""})
    return Launch(command, folder, dict(os.environ)), folder / "deck"


def test_a_signal_while_the_program_is_being_started_does_not_leave_it_behind(folder, monkeypatch):
    started, start = [], subprocess.Popen

    def interrupted(*arguments, **options):
        started.append(start(*arguments, **options))
        signal.raise_signal(signal.SIGTERM)
        return started[0]

    monkeypatch.setattr(subprocess, "Popen", interrupted)
    with pytest.raises(SystemExit), stops_as_exceptions():
        run_program(*sleeping(folder), seconds=50, waiting=lambda: None)
    assert not is_running(started[0].pid)


def run_and_leave_a_child(folder):
    """Returns the id of the child."""
    launch, deck = sleeping(folder)
    source = with_a_child(folder / "pids").removesuffix("time.sleep(100)")
    launch = replace(launch, command=[sys.executable, "-c", source])
    run_program(launch, deck, seconds=50, waiting=lambda: None)
    return int((folder / "pids").read_text().split()[1])


def test_a_run_is_not_over_until_the_kill_has_taken_effect(folder, monkeypatch):
    def as_on_a_busy_computer(process):
        threading.Timer(0.1, kill, [process]).start()

    kill = psutil.Process.kill
    monkeypatch.setattr(psutil.Process, "kill", as_on_a_busy_computer)
    assert not is_running(run_and_leave_a_child(folder))


def test_a_child_that_cannot_be_killed_does_not_hold_up_the_check(folder, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(psutil.Process, "kill", lambda _: None)
        child = run_and_leave_a_child(folder)
    assert is_running(child)
    psutil.Process(child).kill()


@not_on_windows("process groups")
@pytest.mark.parametrize("has_waitid", [True, False])
@pytest.mark.parametrize("source", ["pass", "import time; time.sleep(100)"])
def test_a_group_is_signalled_only_while_its_id_is_still_the_programs(
    folder, monkeypatch, source, has_waitid
):
    def signal_group(leader, number):
        leaders.append(psutil.pid_exists(leader))
        if leaders[-1]:
            killpg(leader, number)

    leaders, killpg = [], os.killpg
    monkeypatch.setattr(os, "killpg", signal_group)
    if not has_waitid:
        monkeypatch.delattr(os, "waitid", raising=False)
    launch, deck = sleeping(folder)
    launch = replace(launch, command=[sys.executable, "-Sc", source])
    assert run_program(launch, deck, 1, waiting=lambda: None).was_stopped == (source != "pass")
    assert all(leaders)


@not_on_windows("Ctrl-Z")
def test_a_child_that_has_ended_gets_no_signal_after_a_pause(folder, monkeypatch):
    """Its id may be a stranger's by then."""
    tree, signalled = ProcessTree(), []
    source = with_a_child(folder / "pids").removesuffix("time.sleep(100)") + "child.wait(); input()"
    command = [sys.executable, "-Sc", source]
    with subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True) as program:
        wait_until(lambda: (folder / "pids").exists() and (folder / "pids").read_text())
        child = psutil.Process(int((folder / "pids").read_text().split()[1]))
        tree.look(program)
        child.kill()
        wait_until(lambda: not psutil.pid_exists(child.pid))
        for name in ("suspend", "resume", "kill"):
            monkeypatch.setattr(psutil.Process, name, lambda each: signalled.append(each.pid))
        with tree.paused(program):
            pass
        tree.end(program)
    assert signalled == []


def test_a_child_is_seen_even_if_the_list_of_ids_does_not_change(folder, monkeypatch):
    """As when it gets the id of a process that has just ended, which is usual on Windows."""
    monkeypatch.setattr(psutil, "pids", lambda: [])
    launch, deck = sleeping(folder)
    source = with_a_child(folder / "pids").removesuffix("(100)") + "(0.3)"
    run_program(replace(launch, command=[sys.executable, "-c", source]), deck, 50, lambda: None)
    assert not is_running((folder / "pids").read_text().split()[1])


def test_a_process_whose_variables_cannot_be_read_is_passed_over(folder, monkeypatch):
    def as_on_macos(process):
        raise SystemError

    pids = iter([[], [os.getpid()]])
    monkeypatch.setattr(psutil, "pids", lambda: next(pids, []))
    monkeypatch.setattr(psutil.Process, "environ", as_on_macos)
    assert run_program(*sleeping(folder), seconds=0, waiting=lambda: None).was_stopped


@not_on_windows("/tmp")
def test_a_long_temporary_folder_leaves_room_for_a_socket(folder, scratch):
    (temporary := scratch / ("long" * 10)).mkdir()
    source = "import multiprocessing.connection as c; c.Listener(family='AF_UNIX').close()\n"
    write(folder, {"solve.py": source + FROM_FILE, "input.txt": DECK})
    assert run("check", *PYTHON, cwd=folder, env={"TMPDIR": str(temporary)}).returncode == 0


@not_on_windows("use for a stand-in for cmd")
@pytest.mark.parametrize(
    ("line", "is_to_blame"),
    [("gcc a.c && ./a.exe", True), ("gcc a.c; a.exe", True), ("gcc ./a.c && .\\a.exe", False)],
)
def test_a_line_that_cmd_does_not_take(check, tmp_path, monkeypatch, line, is_to_blame):
    write(tmp_path, {"bin/cmd": "#!/bin/sh\necho 'Der Befehl ist falsch geschrieben' >&2; exit 1"})
    (tmp_path / "bin/cmd").chmod(0o755)
    monkeypatch.setattr("scratchcards.check.project.command.sys", SimpleNamespace(platform="win32"))
    env = {"PATH": str(tmp_path / "bin")}
    result = check("", files={"input.txt": DECK}, command=[line], env=env)
    assert result["verdict"] == ("unclear" if is_to_blame else "crashed")
    assert ("run by cmd" in result["message"]) == is_to_blame
