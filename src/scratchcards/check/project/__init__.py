"""The person's project: the only part of `check` that touches files or processes.

Start reading at `run_check`. A check goes through these steps:

1. `extent`, `files_to_copy` and `far_decks` say which files make up the project, and
   `deck_locations` finds the decks in them.
2. `copying` copies them. `redirecting`, `sessions`, `puzzle_site` and `variables` change whatever
   would let the program reach the real files, or the person's account.
3. `feeding` chooses which deck to swap. For each run, `workspace` writes one of ours in its place,
   and `process` starts the program. `building_once` skips a needless build, and `line_numbers`
   mends those that our deck has moved. `damaged_files` knows an input that is no whole deck.
4. If the program does not find a file, `fetching` looks for it, and the check starts again.
5. `originals` notices if a real file has changed all the same, and keeps what it held.
"""
