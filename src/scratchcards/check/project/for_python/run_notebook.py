"""Runs a notebook's code cells in order, as Jupyter would: `run_notebook.py NOTEBOOK`.

Starting a kernel for every run would be too slow. The outputs that are stored in the notebook
hold its owner's answers, and are never read.
"""

from __future__ import annotations

import ast
import json
import linecache
import os
import re
import sys
import traceback
from types import ModuleType

_CANNOT_BE_RUN = 126  # a shell's exit status for a file that it finds, but cannot run
_MOST_QUOTED = 5  # of the lines that were skipped
# Jupyter's %time, %timeit and %%capture. They are taken off, and the code under them is run once.
_WRAPPER = re.compile(r"(?m)^([ \t]*)(?:%%?time(?:it)?\b(?: +-\w *[0-9]*)* *|%%capture\b.*)")
# A line that only Jupyter understands: `!ls`, `%load_ext x`, `files = !ls` or `len?`
_FOR_JUPYTER = re.compile(r"([ \t]*)(?:(?:[\w, ]+= *)?[!%].*|\?.*|[\w.]+\?+ *)")
# A whole cell of that kind: `%%bash`, or one line such as `pip install x`, which needs no %.
_CELL_FOR_JUPYTER = re.compile(r"%%(?s:.*)|(?:pip|conda|cd|run|time|cat) +-*[\w./~\"'].*|ls|pwd")
# Python's complaints about what only Jupyter has
_NEEDS_JUPYTER = re.compile(r"'(?:await|async \w+)' outside|name '(?:get_ipython|In|Out)' is not")


def _code_cells(path: str) -> list[str]:
    with open(path, "rb") as file:
        notebook = json.load(file)
    about = notebook.get("metadata", {})
    language = about.get("language_info", {}).get("name")
    language = language or about.get("kernelspec", {}).get("language") or "python"
    if not language.lower().startswith("python"):
        raise ValueError(f"it is written in {language}")
    return ["".join(cell["source"]) for cell in notebook["cells"] if cell["cell_type"] == "code"]


def _parsed(source: str, name: str, skipped: list[str]) -> ast.Module:
    """The cell's Python. The lines that only Jupyter understands are added to `skipped`."""
    first_line = next((line for line in source.split("\n") if line.strip()), "")
    indent = first_line[: len(first_line) - len(first_line.lstrip())]  # Jupyter ignores it
    source = _WRAPPER.sub(r"\1", re.sub(f"(?m)^{indent}", "", source))
    if _CELL_FOR_JUPYTER.fullmatch(source.strip()):
        skipped.append(first_line)
        return ast.parse("")
    lines = source.split("\n")
    linecache.cache[name] = (len(source), None, [line + "\n" for line in lines], name)
    while True:
        try:
            return ast.parse("\n".join(lines), name)
        except SyntaxError as error:
            # Only a line that Python refuses is taken out: `% 2` may go on from the line above.
            at = min(error.lineno or 1, len(lines)) - 1
            found = _FOR_JUPYTER.fullmatch(lines[at])
            if found is None:
                raise
            skipped.append(lines[at])
            lines[at] = found[1] + "pass"


def _run_cell(source: str, name: str, variables: dict[str, object], skipped: list[str]) -> None:
    """Prints the value that ends the cell, unless a semicolon follows it."""
    cell = _parsed(source, name, skipped)
    last = cell.body[-1] if cell.body else None
    if not isinstance(last, ast.Expr) or source.rstrip().endswith(";"):
        exec(compile(cell, name, "exec", dont_inherit=True), variables)
        return
    cell.body.pop()
    exec(compile(cell, name, "exec", dont_inherit=True), variables)
    value = eval(compile(ast.Expression(last.value), name, "eval", dont_inherit=True), variables)
    if value is not None:
        variables["_"] = value
        print(repr(value))


def _main(path: str) -> int:
    try:
        cells = _code_cells(path)
    except (OSError, ValueError, LookupError, AttributeError, TypeError) as error:
        print(f"{path} could not be run as a Python notebook: {error}", file=sys.stderr)
        return _CANNOT_BE_RUN
    folder = os.path.dirname(os.path.abspath(path))
    os.chdir(folder)
    sys.path[0] = folder
    sys.argv = sys.argv[1:]
    notebook = sys.modules["__main__"] = ModuleType("__main__")
    vars(notebook)["display"] = print
    os.environ["MPLBACKEND"] = "Agg"  # or a plot would open a window, and wait
    skipped: list[str] = []
    for number, source in enumerate(cells, 1):
        try:
            _run_cell(source, f"code cell {number}", vars(notebook), skipped)
        except (Exception, KeyboardInterrupt) as error:
            _report(error, number, skipped)
            return 1
    return 0


def _report(error: BaseException, cell_number: int, skipped: list[str]) -> None:
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [each for each in frames if each.filename not in (__file__, ast.__file__)]
    what = "Stopped" if isinstance(error, KeyboardInterrupt) else "Error"
    print(f"{what} in code cell {cell_number}:", file=sys.stderr)
    sys.stderr.writelines(traceback.format_list(theirs))
    sys.stderr.writelines(traceback.format_exception_only(type(error), error))
    if _NEEDS_JUPYTER.search(str(error)):
        if isinstance(error, SyntaxError):
            skipped = [linecache.getline(error.filename or "", error.lineno or 1)]
        else:
            skipped = [theirs[-1].line or ""]
    # `check` knows these lines by how they start.
    for text in skipped[-_MOST_QUOTED:]:
        print(f"Only Jupyter can run: {text.strip()}", file=sys.stderr)


if __name__ == "__main__":
    sys.exit(_main(sys.argv[1]))
