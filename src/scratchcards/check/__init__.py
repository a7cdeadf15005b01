"""Runs a user's program on generated decks, and finds the smallest that breaks it."""
