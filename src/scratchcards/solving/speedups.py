"""Which code is in use: "avx2", "c" or "python"."""

import os

try:
    from . import _speedups as compiled
except ImportError:
    available = ["python"]
else:
    available = ["avx2", "c", "python"] if compiled.has_avx2() else ["c", "python"]

__all__ = ["available", "compiled", "in_use"]

_turned_off = os.environ.get("SCRATCHCARDS_NO_SPEEDUPS", "")
if _turned_off in ("", "0"):
    in_use = available[0]
else:
    in_use = "c" if _turned_off == "avx2" and "c" in available else "python"
