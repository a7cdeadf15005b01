"""What each language's error names. The lines are as those languages print them."""

import pytest

from scratchcards.check.missing import Missing, misses_something, what_is_missing
from scratchcards.check.run_result import Run

NO_SUCH = "No such file or directory"
NO_STREAM = f"Failed to open stream: {NO_SUCH}"


@pytest.mark.parametrize(
    ("line", "name"),
    [
        (f"FileNotFoundError: [Errno 2] {NO_SUCH}: 'my input'", "my input"),
        (f"/usr/bin/python3: can't open file '/a/b.py': [Errno 2] {NO_SUCH}", "/a/b.py"),
        ("Error: ENOENT: no such file or directory, open '../in.txt'", "../in.txt"),
        (f'Exception in thread "main" java.io.FileNotFoundException: input ({NO_SUCH})', "input"),
        ('Exception in thread "main" java.nio.file.NoSuchFileException: in.txt', "in.txt"),
        (f"day4.c:1:10: fatal error: ../util.h: {NO_SUCH}", "../util.h"),
        ("panic: open input: no such file or directory", "input"),
        (f"cp: cannot stat '../in': {NO_SUCH}", "../in"),
        (f"make: ../venv/bin/python: {NO_SUCH}", "../venv/bin/python"),
        ("make: *** No rule to make target '../util.c', needed by 'day4'.  Stop.", "../util.c"),
        ("run.sh: line 2: ../tool: command not found", "../tool"),
        (f"a.rb:1:in 'IO.read': {NO_SUCH} @ rb_sysopen - in.txt (Errno::ENOENT)", "in.txt"),
        ("a.rb:1:in 'Kernel#require_relative': cannot load such file -- /a/b (LoadError)", "/a/b"),
        ("Can't locate Utils.pm in @INC (you may need to install the Utils module)", "Utils.pm"),
        ("Could not open in.txt", "in.txt"),
        ("Could not open file: input", "input"),
        ("Could not open input file: ../in.txt for reading", "../in.txt"),
        (f"PHP Warning:  require(../u.php): {NO_STREAM} in /a/b.php on line 1", "../u.php"),
        (f"Warning: file(input): {NO_STREAM} in /a/b.php on line 1", "input"),
        (f"a.rb:1:in `read': {NO_SUCH} @ rb_sysopen - input (Errno::ENOENT)", "input"),
        ('Exception in thread "main" java.nio.file.NoSuchFileException: input', "input"),
        (f"lua: b.lua:1: cannot open file 'input' ({NO_SUCH})", "input"),
        (f"cat: 'my input.txt': {NO_SUCH}", "my input.txt"),
        ("FileNotFoundError: [WinError 3] The system cannot find the path specified: 'a'", "a"),
        (r"System.IO.FileNotFoundException: Could not find file 'C:\a b\in'.", r"C:\a b\in"),
    ],
)
def test_the_file_that_an_error_names(line, name):
    assert what_is_missing(Run(1, stderr=line)) == [Missing(name, is_module=False)]


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("ModuleNotFoundError: No module named 'aoc.utils'", "aoc.utils"),
        ("/usr/bin/python3: No module named aoc", "aoc"),
        ("lua: a.lua:1: module 'utils' not found:", "utils"),
        ("Error: Cannot find module '../utils'", "../utils"),
        ("Error [ERR_MODULE_NOT_FOUND]: Cannot find package 'lodash' imported from /a", "lodash"),
    ],
)
def test_the_module_that_an_error_names(line, name):
    assert what_is_missing(Run(1, stderr=line)) == [Missing(name, is_module=True)]


@pytest.mark.parametrize(
    "line",
    [
        f'an `Err` value: Os {{ code: 2, kind: NotFound, message: "{NO_SUCH}" }}',
        f"panicked at 'no deck: Os {{ kind: NotFound, message: \"{NO_SUCH}\" }}', src/main.rs:3:5",
        f'Exception in thread "main" java.io.FileNotFoundException: /my aoc/in.txt ({NO_SUCH})',
        f"Cannot open the deck: {NO_SUCH} at a.pl line 1.",
    ],
)
def test_no_name_is_given_where_none_is_sure(line):
    run = Run(101, stderr=line)
    assert misses_something(run)
    assert what_is_missing(run) == []
