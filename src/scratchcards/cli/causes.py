"""Causes, as `diagnose` and `check` both show them."""

from collections.abc import Sequence
from textwrap import fill

from ..debug.diagnose import Cause

_TOLD_IN_FULL = 3


def print_causes(causes: Sequence[Cause]) -> None:
    for rank, cause in enumerate(causes[:_TOLD_IN_FULL]):
        print(f"  {'Or' if rank else 'Likely cause'}: {_title(cause)}")
        for paragraph in cause.message.splitlines():
            print(wrapped(paragraph, "    "))
    if others := causes[_TOLD_IN_FULL:]:
        print(wrapped(f"These fit too: {'; '.join(map(_title, others))}.", "  "))


def causes_json(causes: Sequence[Cause]) -> list[dict[str, object]]:
    return [cause._asdict() for cause in causes]


def wrapped(text: str, indent: str = "") -> str:
    return fill(text, 79, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False)


def _title(cause: Cause) -> str:
    return " together with ".join(cause.mistakes)
