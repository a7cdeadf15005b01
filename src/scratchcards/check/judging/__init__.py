"""Given a way to run a program on a deck: whether it is right and, if not, on which small deck.

Start reading at `judge`. No file or process is touched here.

1. `survey` makes the first runs, and learns where the program prints its answers. `other_decks`
   knows the signs that it has not read ours.
2. `program` can then grade each part on any deck: right, wrong, or no answer.
3. `first_fault` tries the `large_decks` one after another, until a grade is not right or a run ends
   badly. That gives the verdict.
4. `wrong_answer`, `crash` or `slowness` follows the fault up. They use `narrowing` to find a small
   deck that fails, and one that is nearly the same but works. `tabling` collects a wrong program's
   numbers for a table. If an answer is not found, `sampling` makes one run for the person to read.
5. `standings` counts the grades of each part.

`trials` makes every run, and keeps count of them.
"""
