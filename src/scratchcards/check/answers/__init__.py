"""From what a program printed to the number that answers each part."""
