import os
import tempfile

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

pytest.register_assert_rewrite("tests.games.conformance", "tests.support")

_cache = tempfile.TemporaryDirectory(prefix="sampan-cache-")
os.environ["SAMPAN_CACHE"] = _cache.name


def pytest_unconfigure():
    _cache.cleanup()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("SAMPAN_NO_SKIPS"):
        report.outcome = "failed"
    return report
