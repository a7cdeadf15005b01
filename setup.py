"""Builds the optional C extension. All else is in pyproject.toml."""

from glob import glob
from tempfile import TemporaryDirectory

import setuptools
from setuptools import Extension, setup

# An old one ignores pyproject.toml, and would "succeed" with an empty package called UNKNOWN.
if int(setuptools.__version__.split(".")[0]) < 77:
    raise SystemExit(
        "scratchcards needs setuptools 77 or newer, but is being built with "
        f"{setuptools.__version__}. Use 'pipx install .' or 'uv tool install .' instead."
    )

speedups = Extension(
    "scratchcards.solving._speedups",
    sources=["src/scratchcards/solving/native/_speedups.c"],
    depends=sorted(glob("src/scratchcards/solving/native/*.h")),
    optional=True,
)

# A fresh folder each time, so that nothing from an earlier build gets into this one.
with TemporaryDirectory() as build:
    setup(ext_modules=[speedups], options={"build": {"build_base": build}})
