"""How a mistake is entered in the catalogue. A spelling is one of the ways to make it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product

Stage = Callable[..., object]

# Odds. Of several causes that fit, the one with the highest is named first.
SEEN = 1  # in people's public solutions
HIDDEN = 2  # the example may not reveal it, so it outlives a person's own testing


@dataclass(frozen=True, eq=False)
class Spelling:
    name: str
    stage: str
    function: Stage
    does: str
    fix: str
    odds: int
    index: int  # among the spellings of its function


entered: list[Spelling] = []


def mistake(
    stage: str, does: str, fix: str, odds: int = 0, name: str = "", **ways: Sequence[object]
) -> Callable[[Stage], None]:
    """Enters a function that stands in for one stage of `stages.Solution`, and names it.

    `does` must be true of any program that gives the same numbers, and neither it nor `fix` may
    give an answer away. Each further keyword lists the values of one of the function's
    parameters, and each combination of values is a spelling.
    """

    def add(function: Stage) -> None:
        called = name or function.__name__.replace("_", "-")
        for index, values in enumerate(product(*ways.values())):
            spelled = partial(function, **dict(zip(ways, values, strict=True)))
            entered.append(Spelling(called, stage, spelled, does, fix, odds, index))

    return add
