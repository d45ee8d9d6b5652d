import warnings

import pytest
from threadpoolctl import threadpool_limits


@pytest.fixture(autouse=True)
def no_numerical_warnings():
    """Overflow inside one of NumPy's own functions would slip past a filter on this package's name."""
    with warnings.catch_warnings(action="error", category=RuntimeWarning):
        yield


@pytest.fixture(autouse=True, scope="module")
def one_thread():
    with threadpool_limits(1):
        yield
