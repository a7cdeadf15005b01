"""Builds the optional C extension. All else is in pyproject.toml."""

from glob import glob
from tempfile import TemporaryDirectory

from setuptools import Extension, setup

speedups = Extension(
    "scratchcards.solving._speedups",
    sources=["src/scratchcards/solving/native/_speedups.c"],
    depends=sorted(glob("src/scratchcards/solving/native/*.h")),
    optional=True,
)

# A fresh folder each time, so that nothing from an earlier build gets into this one.
with TemporaryDirectory() as build:
    setup(ext_modules=[speedups], options={"build": {"build_base": build}})
