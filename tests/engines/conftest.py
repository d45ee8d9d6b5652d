"""Each test here runs in Chromium, Firefox and WebKit."""

import pytest

from tests.engines.window import ENGINES, launch
from tests.servers import Server


@pytest.fixture(scope="module", params=ENGINES)
def engine(request):
    with launch(request.param) as window:
        yield window


@pytest.fixture
def window(engine):
    """A tab with no history and no stored state."""
    engine.new_tab()
    return engine


@pytest.fixture(scope="module")
def app_url():
    with Server() as server:
        yield server.url
        assert "Traceback" not in server.output()
