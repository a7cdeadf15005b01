"""A notebook's code as one text, in which a deck is found and swapped just as in a script."""

import json
from itertools import chain, repeat
from typing import Any

BETWEEN_CELLS = "\n# \ue000\n"  # a private character, which no cell is likely to hold


def code_of(notebook: bytes) -> str | None:
    """None if it is not a notebook after all."""
    try:
        cells = _code_cells(json.loads(notebook))
        return BETWEEN_CELLS.join("".join(cell["source"]) for cell in cells)
    except (ValueError, LookupError, TypeError, RecursionError):
        return None


def with_code(notebook: bytes, code: str) -> bytes:
    """The notebook with this code in its cells, and with no other cells and no outputs.

    If a deck ran over several cells, the one that replaces it may need more cells than there were.
    """
    content = json.loads(notebook)
    old_cells = _code_cells(content)
    models = chain(old_cells, repeat(old_cells[-1]))
    content["cells"] = [
        model | {"source": source, "outputs": []}
        for model, source in zip(models, code.split(BETWEEN_CELLS), strict=False)
    ]
    return json.dumps(content).encode()


def _code_cells(content: Any) -> list[dict[str, Any]]:
    return [cell for cell in content["cells"] if cell["cell_type"] == "code"]
