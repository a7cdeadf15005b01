import pytest

from scratchcards.check.run_result import excerpt, screen_lines


def test_the_start_of_an_error_is_kept_when_a_backtrace_follows():
    panic = ["thread 'main' panicked at src/main.rs:7:9:", "index out of bounds"]
    frames = [f"{n}: core::frame" for n in range(40)]
    stderr = "\n".join(["Compiling day4", "Finished", "Running", *panic, *frames])
    assert excerpt(stderr, 5) == [*panic, "...", *frames[-2:]]


def test_an_error_at_the_end_is_quoted_in_one_piece():
    assert excerpt("a\nb\nc\nd\nValueError: e\nf\ng", 4) == ["d", "ValueError: e", "f", "g"]


@pytest.mark.parametrize(
    ("most", "shown"),
    [(3, "a ... g"), (6, "a b ... e f g"), (7, "a b c d e f g")],
)
def test_other_output_keeps_its_first_lines_and_its_last(most, shown):
    assert excerpt("a\nb\nc\n\nd\ne\nf\ng\n", most) == shown.split()


@pytest.mark.parametrize(
    "output",
    [
        "\x1b]0;Day 4\x0713",
        "\x1b]8;;file:///day4\x1b\\13\x1b]8;;\x1b\\",
        "\x1b[1m13\x1b(B\x1b[m",
        "\x1b[1m13\x1b[m\x0f",
        "\x1bc\x1b713\x1b8\x07",
        "12\x1b[2K\x1b[1G13",
        "12\x1b[G13\x1b[0G",
    ],
    ids=["title", "link", "xterm", "screen", "short codes", "first column", "its other spellings"],
)
def test_no_code_for_the_terminal_is_taken_for_text(output):
    assert screen_lines(output) == ["13"]
