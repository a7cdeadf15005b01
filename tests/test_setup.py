import runpy
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from support import ROOT


def test_an_old_setuptools_is_stopped_before_it_builds(monkeypatch):
    old = SimpleNamespace(__version__="59.6.0", Extension=Mock(), setup=Mock())
    monkeypatch.setitem(sys.modules, "setuptools", old)
    with pytest.raises(SystemExit, match=r"needs setuptools 77 .* 59\.6\.0"):
        runpy.run_path(str(ROOT / "setup.py"))
    old.setup.assert_not_called()
