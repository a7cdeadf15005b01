"""Causes, as `diagnose` and `check` both show them."""

from collections.abc import Sequence
from textwrap import wrap

from ..mistakes.diagnose import Cause, worth_telling

_TOLD_IN_FULL = 3
_ONLY_NAMED = 5


def cause_lines(causes: Sequence[Cause]) -> list[str]:
    shown = worth_telling(causes)
    first = "Possible cause" if shown[0].doubt else "Likely cause"
    lines = []
    if len(shown) == 2 and not shown[0].doubt:
        lines.append(f"  {first}: it is one of these two, and the numbers cannot tell which.")
        first, shown = "Either", sorted(shown)
    for rank, cause in enumerate(shown[:_TOLD_IN_FULL]):
        lines.append(f"  {'Or' if rank else first}: {cause.title}")
        for paragraph in cause.message.splitlines():
            lines += wrapped(paragraph, "    ")
    if others := shown[_TOLD_IN_FULL:]:
        titles = [cause.title for cause in others[:_ONLY_NAMED]]
        if len(others) > _ONLY_NAMED:
            titles.append(f"and {len(others) - _ONLY_NAMED} more")
        lines += wrapped(f"These fit too: {'; '.join(titles)}.", "  ")
    return lines + wrapped(shown[0].doubt, "  ")


def causes_json(causes: Sequence[Cause]) -> list[dict[str, object]]:
    return [
        {
            "mistakes": cause.mistakes,
            "message": f"{cause.message}\n{cause.doubt}".rstrip(),
            "likely": not cause.doubt,
        }
        for cause in causes
    ]


def wrapped(text: str, indent: str = "") -> list[str]:
    """Paths and flags stay whole, so that they can be copied."""
    lines = wrap(text, 79 - len(indent), break_on_hyphens=False, break_long_words=False)
    return [indent + line for line in lines]
