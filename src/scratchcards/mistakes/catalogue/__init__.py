"""The known mistakes, in a file for each stage of a solution."""

from .. import registry
from ..stages import Solution
from . import cascade, lines, matches, score, split, total  # noqa: F401 (each enters its own)

SPELLINGS = sorted(registry.entered, key=lambda each: Solution._fields.index(each.stage))
