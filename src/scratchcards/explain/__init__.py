"""One model of the cascade, and the views that show it."""
