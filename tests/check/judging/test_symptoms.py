import pytest

from scratchcards.check.judging.symptoms import trips_on_an_empty_string, wants_typing
from scratchcards.check.run_result import Run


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


@pytest.mark.parametrize(
    ("error", "is_empty"),
    [
        ("ValueError: invalid literal for int() with base 10: ''", True),
        ("ValueError: invalid literal for int() with base 10: '\\n'", True),
        ('java.lang.NumberFormatException: For input string: ""', True),
        ('panic: strconv.Atoi: parsing "": invalid syntax', True),
        ("called `Result::unwrap()` on an `Err` value: ParseIntError { kind: Empty }", True),
        ("System.FormatException: The input string '' was not in a correct format.", True),
        ('invalid value for Integer(): "" (ArgumentError)', True),
        ("ValueError: invalid literal for int() with base 10: '|'", False),
        ("    error = x if ok else: ''\nTypeError: no", False),
        ("const row = ok ? text : ''\nTypeError: no", False),
    ],
)
def test_an_error_about_an_empty_string(error, is_empty):
    assert trips_on_an_empty_string(Run(1, stderr=error)) is is_empty
