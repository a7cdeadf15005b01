"""Tries a person's program on other decks, to find one that it gets wrong.

`project` runs the program, `answers` finds the answers in what it printed, and `judging` says
whether they are right. The files beside this one are what those three share. Most hold the values
that pass between them, such as decks, runs and verdicts. Three work something out: `layout_finding`
how a deck is written, `missing` what a program did not find, and `spoilers` which numbers to hide.

Start reading at `project.run_check.check`.
"""
