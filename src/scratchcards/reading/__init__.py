"""Bytes to lines to cards, with warnings and positioned errors."""
