"""Plain HTTP requests to the tests' own servers."""

from urllib.request import ProxyHandler, Request, build_opener

from tests.servers import PATIENCE


def fetch(url, headers=None):
    return build_opener(ProxyHandler({})).open(Request(url, headers=headers or {}), timeout=PATIENCE)
