import pytest
from hypothesis import settings

from scratchcards.solving import speedups

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(params=speedups.available)
def each_path(request, monkeypatch):
    """Runs a test on each path that the machine has, in this process and in its children."""
    monkeypatch.setattr(speedups, "in_use", request.param)
    turned_off = {"avx2": "0", "c": "avx2", "python": "1"}[request.param]
    monkeypatch.setenv("SCRATCHCARDS_NO_SPEEDUPS", turned_off)
    return request.param
