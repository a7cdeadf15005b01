"""The person's project: the only part of `check` that touches files or processes.

`feeding` leads. It has `listing` list the project and `spots` find the decks in it. Then it hands
the judge a way to run the program on any deck, in a `workspace` that holds a copy of the project.
"""
