"""The exported site, which tests in several folders open, and the rule that nothing skips in CI."""

import os

import pytest

from playground.site import writing
from tests.file_host import hosted
from tests.programs import required


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """The first export on a computer fetches Python for the browser into the user's cache."""
    required("npm")
    return writing.write(tmp_path_factory.mktemp("site")).parent


@pytest.fixture
def site(site_folder):
    with hosted(site_folder) as host:
        yield host


def _without_skip(report):
    """A test that would skip fails instead, so a missing program or package can't hide it."""
    if os.environ.get("CI") and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome, report.longrepr = "failed", f"Nothing may skip in CI. {report.longrepr[-1]}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _without_skip((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _without_skip((yield))
