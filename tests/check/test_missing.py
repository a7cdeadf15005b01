"""What each language's error names. The lines are as those languages print them."""

import pytest

from scratchcards.check.missing import Missing, misses_something, what_is_missing
from scratchcards.check.run_result import Run

NO_SUCH = "No such file or directory"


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
    ],
)
def test_the_file_that_an_error_names(line, name):
    assert what_is_missing(Run(1, stderr=line)) == [Missing(name, is_module=False)]


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("ModuleNotFoundError: No module named 'aoc.utils'", "aoc.utils"),
        ("/usr/bin/python3: No module named aoc", "aoc"),
        ("Error: Cannot find module '../utils'", "../utils"),
        ("Error [ERR_MODULE_NOT_FOUND]: Cannot find package 'lodash' imported from /a", "lodash"),
    ],
)
def test_the_module_that_an_error_names(line, name):
    assert what_is_missing(Run(1, stderr=line)) == [Missing(name, is_module=True)]


def test_an_error_may_name_nothing():
    run = Run(101, stderr=f'an `Err` value: Os {{ code: 2, kind: NotFound, message: "{NO_SUCH}" }}')
    assert misses_something(run)
    assert what_is_missing(run) == []
