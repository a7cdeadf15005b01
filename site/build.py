"""Builds the site into a folder: `build.py FOLDER`. Pyodide must be installed here by `npm ci`."""

import shutil
import subprocess
import sys
from importlib.metadata import files
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import jinja2
import markupsafe

HERE = Path(__file__).parent
PACKAGE = HERE.parent / "src/scratchcards"
PYODIDE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"]
FILES = [
    *(HERE / "pages" / name for name in ("index.html", "site.css", "form.js", "worker.js")),
    *(PACKAGE / "explain/assets" / name for name in ("theme.css", "example.txt")),
    *(HERE / "node_modules/pyodide" / name for name in (*PYODIDE, "python_stdlib.zip")),
]


def build(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for file in FILES:
        shutil.copyfile(file, folder / file.name)
    subprocess.run(["node", HERE / "precompile.mjs", folder / "python_stdlib.zip"], check=True)
    with ZipFile(folder / "packages.zip", "w", ZIP_DEFLATED) as packages:
        packages.write(HERE / "jobs/report.py", "report.py")
        for package in (PACKAGE, *(Path(each.__path__[0]) for each in (jinja2, markupsafe))):
            for file in sorted(package.rglob("*")):
                if file.suffix == ".py" or file.parent.name == "assets":  # nothing compiled
                    packages.write(file, file.relative_to(package.parent))
        for name in ("jinja2", "markupsafe"):
            licence = next(file for file in files(name) or [] if "LICENSE" in file.name)
            packages.writestr(f"{name}/LICENSE", licence.read_text())


if __name__ == "__main__":
    build(Path(sys.argv[1]))
