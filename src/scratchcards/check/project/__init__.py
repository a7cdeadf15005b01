"""The person's project: the only part of `check` that touches files or processes.

`run_check` leads. `extent` and `files_to_copy` say which files make up the project, and `spots`
finds the decks in them. `copying` makes a copy, from which `redirecting`, `sessions`, `puzzle_site`
and `variables` let nothing lead back. `feeding` chooses where the decks go, and a `workspace` puts
each there and has `process` run the program, whose output `capturing` keeps. `building_once` spares
it needless builds, `fetching` looks for what it misses, and `originals` notices if a real file
changes all the same.
"""
