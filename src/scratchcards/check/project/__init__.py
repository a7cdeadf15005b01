"""The person's project: the only part of `check` that touches files or processes.

`feeding` leads. `extent` and `listing` say which files make up the project, and `spots` finds the
decks in them. `copying` makes a copy, from which `redirecting` and `environment` let nothing lead
back. A `workspace` puts each deck into that copy, and has `running` run the program there.
"""
