"""Tries a person's program on other decks, to find one that it gets wrong.

`project` runs the program, `answers` finds the answers in what it printed, and `judging` says
whether they are right. The files beside this one hold the values that pass between those three.
Start reading at `project.run_check.check`.
"""
