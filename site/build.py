"""Builds the site into a folder: `build.py FOLDER`. Pyodide must be installed here by `npm ci`."""

import json
import shutil
import subprocess
import sys
from importlib.metadata import files
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

import jinja2
import markupsafe

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parent
PACKAGE = PROJECT / "src/scratchcards"
PYODIDE = [
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
]


def build(folder: Path) -> None:
    shutil.copytree(HERE / "pages", folder, dirs_exist_ok=True)
    shutil.copyfile(PACKAGE / "explain/assets/theme.css", folder / "theme.css")
    _add_python(folder)
    _add_licences(folder / "licences")
    _add_installable_package(folder / "scratchcards.tar.gz")


def _add_python(folder: Path) -> None:
    for name in PYODIDE:
        shutil.copyfile(HERE / "node_modules/pyodide" / name, folder / name)
    subprocess.run(["node", HERE / "precompile.mjs", folder / "python_stdlib.zip"], check=True)

    libraries = [Path(each.__path__[0]) for each in (jinja2, markupsafe)]
    with ZipFile(folder / "packages.zip", "w", ZIP_DEFLATED) as packages:
        for package in (HERE / "jobs", PACKAGE, *libraries):
            for file in sorted(package.rglob("*")):
                if file.suffix == ".py" or file.parent.name == "assets":  # nothing compiled
                    packages.write(file, file.relative_to(package.parent))

    # From these, the browser knows how far it has come, and whether a file is cut off.
    sizes = {name: (folder / name).stat().st_size for name in (*PYODIDE, "packages.zip")}
    (folder / "sizes.json").write_text(json.dumps(sizes))


def _add_licences(folder: Path) -> None:
    """Pyodide's package comes without any licence, so `pages` has those for all that is in it."""
    shutil.copyfile(PROJECT / "LICENSE", folder / "scratchcards.txt")
    for name in ("jinja2", "markupsafe"):
        licence = next(file for file in files(name) or [] if "LICENSE" in file.name)
        (folder / f"{name}.txt").write_bytes(licence.read_binary())


def _add_installable_package(path: Path) -> None:
    """As source, which installs on any system, and with the fast C where there is a compiler."""
    with TemporaryDirectory() as scratch:
        command = [sys.executable, "-m", "build", "--quiet", "--sdist", "--outdir", scratch]
        subprocess.run(command, cwd=PROJECT, check=True)
        [package] = Path(scratch).iterdir()
        shutil.copyfile(package, path)


if __name__ == "__main__":
    build(Path(sys.argv[1]))
