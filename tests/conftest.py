import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.support import build_site


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="run the large samples and every page")


def pytest_configure(config):
    settings.register_profile(
        "seeded",
        derandomize=True,
        deadline=None,
        database=None,
        max_examples=300 if config.getoption("--full") else 30,
        suppress_health_check=[HealthCheck.too_slow],
    )
    settings.load_profile("seeded")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--full"):
        config.hook.pytest_deselected(
            items=[item for item in items if item.get_closest_marker("full")]
        )
        items[:] = [item for item in items if not item.get_closest_marker("full")]


@pytest.fixture(scope="session")
def full(request):
    """Whether to run at full size: `games = 100_000 if full else 500`."""
    return request.config.getoption("--full")


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """The default edition's site. scripts/test builds it once for all the tests."""
    if ready := os.environ.get("MONOCALC_BUILT_SITE"):
        return Path(ready)
    return build_site(tmp_path_factory.mktemp("site"))
