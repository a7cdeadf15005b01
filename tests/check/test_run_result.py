import pytest

from scratchcards.check.run_result import excerpt


def test_the_start_of_an_error_is_kept_when_a_backtrace_follows():
    panic = ["thread 'main' panicked at src/main.rs:7:9:", "index out of bounds"]
    frames = [f"{n}: core::frame" for n in range(40)]
    stderr = "\n".join(["Compiling day4", "Finished", "Running", *panic, *frames])
    assert excerpt(stderr, 5) == [*panic, "...", *frames[-2:]]


def test_an_error_at_the_end_is_quoted_in_one_piece():
    assert excerpt("a\nb\nc\nd\nValueError: e\nf\ng", 4) == ["d", "ValueError: e", "f", "g"]


@pytest.mark.parametrize(
    ("most", "shown"),
    [(1, "g"), (2, "f g"), (3, "a ... g"), (6, "a b ... e f g"), (7, "a b c d e f g")],
)
def test_other_output_keeps_its_first_lines_and_its_last(most, shown):
    assert excerpt("a\nb\nc\n\nd\ne\nf\ng\n", most) == shown.split()
