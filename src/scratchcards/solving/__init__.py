"""Both answers in one pass over a stream, without keeping the cards."""
