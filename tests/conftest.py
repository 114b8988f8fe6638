import os
import tempfile

import pytest
from hypothesis import HealthCheck, settings

import sampan

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

pytest.register_assert_rewrite("tests.games.conformance", "tests.support")

_cache = tempfile.TemporaryDirectory(prefix="sampan-cache-")
os.environ["SAMPAN_CACHE"] = _cache.name


def pytest_unconfigure():
    _cache.cleanup()


def quick_sample(items):
    """The first test of each file, and the first case of each test of a rule."""
    seen = set()
    for item in items:
        file, function = item.nodeid.partition("::")[0], item.nodeid.partition("[")[0]
        if file not in seen or (item.get_closest_marker("rule") and function not in seen):
            yield item
        seen |= {file, function}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    if sampan.COMPILED:
        items[:] = [item for item in items if not item.get_closest_marker("uncompiled")]
    for item in quick_sample(items):
        item.add_marker(pytest.mark.quick)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("SAMPAN_NO_SKIPS"):
        report.outcome = "failed"
    return report
