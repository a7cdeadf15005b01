"""Help for the stuck: the known mistakes, and which of them give a wrong number."""
