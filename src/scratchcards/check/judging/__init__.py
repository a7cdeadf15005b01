"""Given a way to run a program on a deck: whether it is right and, if not, on which small deck.

Start reading at `judge`. No file or process is touched here.

1. `survey` makes the first runs, and learns where the program prints its answers.
2. `judge` then tries the `large_decks`, one after another, up to the first fault.
3. `wrong_answer`, `crash` or `slowness` follows that fault up. They use `narrowing` to find a small
   deck that fails, and one that is nearly the same but works.
4. `tabling` collects a wrong program's numbers for a table. If no answer is found at all,
   `sampling` makes one run for the person to read.
5. `standings` sums up how each part stands. It asks `early_answer` about a run that broke off.

`trials` makes every run, and keeps count of them.
"""
