"""From what a program printed to the number that answers each part. No file or process is touched.

`debug_output` sets listings aside, `line` reads each line that is left, and `sightings` gives each
number an address. `columns` lines up the numbers at one address from deck to deck, `choosing`
picks a column for each part, and `doubts` looks for a reason not to trust that choice.
"""
