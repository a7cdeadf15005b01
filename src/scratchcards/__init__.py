"""Solve Advent of Code 2023, day 4: https://adventofcode.com/2023/day/4"""

from .generate import generate
from .reading.deck import parse
from .reading.problems import DeckError, DeckWarning
from .rules import Card
from .solving.answer import Answer, copies, part_one, part_two
from .solving.solver import solve, solve_file

__version__ = "1.7.0"
__all__ = [
    "Answer",
    "Card",
    "DeckError",
    "DeckWarning",
    "copies",
    "generate",
    "parse",
    "part_one",
    "part_two",
    "solve",
    "solve_file",
]
