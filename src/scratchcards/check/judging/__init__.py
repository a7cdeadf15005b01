"""Given a way to run a program on a deck: whether it is right and, if not, on which deck."""
