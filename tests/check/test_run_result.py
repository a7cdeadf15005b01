from scratchcards.check.run_result import Run


def test_the_start_of_an_error_is_kept_when_a_backtrace_follows():
    panic = ["thread 'main' panicked at src/main.rs:7:9:", "index out of bounds"]
    frames = [f"{n}: core::frame" for n in range(40)]
    stderr = "\n".join(["Compiling day4", "Finished", "Running", *panic, *frames])
    assert Run(101, stderr=stderr).last_words.splitlines() == [*panic, "...", *frames[-15:]]


def test_a_short_error_is_quoted_whole():
    stderr = "\n".join("abcdefghijklmnopq")
    assert Run(1, stderr=stderr).last_words == stderr
