"""Finds the answer to each part in what a program printed. No file or process is touched.

The files do their work in this order:

1. `debug_output` drops most of the debug lines, and marks those that it keeps.
2. `line` finds the numbers on each line, and labels such as "Part 1".
3. `printed_numbers` notes where in the output each number stands.
4. `following` collects the numbers that stand in the same place in the output for several decks.
   `candidates` says what such a number looks like.
5. `choosing` picks one of those candidates for each part.
6. `doubts` looks for a reason not to trust that choice.
7. `finder` reads the answers from later runs, at the chosen places.

`broken_off` has the stricter terms for a run that failed or was stopped. `passed_over` says
whether a run is worth showing, because it may hold an answer that was not found.
"""
