"""Given a way to run a program on a deck: whether it is right and, if not, on which small deck.

`judge` leads. It has `survey` learn where the program prints its answers, and tries deck after
deck. At a fault, `wrong_answer` or `crash` takes over, and `narrowing` finds a small deck and a
neighbour of it that works. `tabling` shows what a wrong program does instead, `sampling` shows the
run where no answer is found, and `slowness` follows up a run that was stopped. `reacting` says
whether the decks made any difference, and `terminal` whether the program needs one. No file or
process is touched.
"""
