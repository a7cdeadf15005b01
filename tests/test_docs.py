"""The console and Python examples of the README and the manual do what they show."""

import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from support import COMMAND, ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(language):
    texts = (page.read_text(encoding="utf-8") for page in PAGES)
    return [block for text in texts for block in re.findall(f"(?s)```{language}\n(.*?)```", text)]


SESSIONS = [
    each.partition("\n")[::2]
    for block in blocks("console")
    for each in re.split(r"(?m)^\$ ", block)[1:]
]


@pytest.fixture(autouse=True)
def _beside_the_examples(tmp_path, monkeypatch):
    for folder in ("examples", "src/scratchcards/explain/assets"):  # both hold the example
        shutil.copytree(ROOT / folder, tmp_path / folder)
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(("typed", "shown"), SESSIONS, ids=[typed for typed, _ in SESSIONS])
def test_a_console_example(typed, shown):
    line, _, source = typed.partition(" < ")
    programs = {"scratchcards": COMMAND, "python3": [sys.executable]}
    command = [each for word in shlex.split(line) for each in programs.get(word, [word])]
    given = (ROOT / source).read_text() if source else ""
    done = subprocess.run(command, input=given, capture_output=True, text=True)
    assert done.stdout.replace(os.sep, "/") == shown


@pytest.mark.parametrize("code", blocks("python"), ids=lambda code: code.splitlines()[-1][:30])
def test_a_python_example(code):
    assert "assert " in code
    exec(code, {})


def test_there_are_examples_and_every_link_leads_somewhere():
    assert len(SESSIONS) > 5
    assert len(blocks("python")) > 2
    for page in PAGES:
        for link in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / link).exists(), (page.name, link)
