import pytest

from scratchcards.check.judging.symptoms import wants_typing
from scratchcards.check.run import Run


@pytest.mark.parametrize(
    ("last_line", "asks"),
    [
        ("Part: ", True),
        ("Part (1/2) > ", True),
        ("Part 1 or 2: ", True),
        ("Day [1-25]: ", True),
        ("Part 1: ", False),
        ("First part: ", False),
        ("Day 12", False),
        ("Day 4 part 2:", False),
    ],
)
def test_a_prompt_is_told_from_the_heading_of_an_answer(last_line, asks):
    assert wants_typing(Run(1, last_line, "", read_input=True)) is asks
