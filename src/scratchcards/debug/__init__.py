"""Help for the stuck: `diagnose` a wrong number, and `check` a program."""
