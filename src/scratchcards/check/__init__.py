"""Tries a person's program on decks. Each stage hands a plain value to the next:

own_deck and layout -> folder_copy and workspace -> running -> output and columns -> program
-> judge -> faults, shrink and neighbour -> verdict. `feeding.check` leads, and `cli` puts the
verdict into words.
"""
