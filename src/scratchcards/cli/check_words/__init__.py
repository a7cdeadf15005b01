"""What `check` says. Each sentence rests on a fact in the report; none gives an answer away."""
