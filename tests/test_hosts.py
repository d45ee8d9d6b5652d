"""Which Host headers the server answers. Every request goes to the test's own server, on loopback."""

import sys
from contextlib import closing
from http.client import HTTPConnection

import pytest

from playground.ui import hosts
from tests.servers import PATIENCE, Server

STREAMLIT_RUN = (sys.executable, "-m", "streamlit", "run", "app.py", "--server.port", "{port}")
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "A" * 22 + "==",
}
DEFAULTS = {"address": "127.0.0.1", "port": 8501, "baseUrlPath": "", "allowedHosts": []}


def status(server, path, host, headers=None):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)) as connection:
        connection.request("GET", path, headers={"Host": f"{host}:{server.port}", **(headers or {})})
        return connection.getresponse().status


@pytest.mark.parametrize("command", [(), STREAMLIT_RUN], ids=["playground", "streamlit"])
def test_a_loopback_server_refuses_a_foreign_host(command):
    with Server(command=command) as server:
        for host, expected in {"localhost": [200, 200, 101], "elsewhere.example": [403] * 3}.items():
            pages = [status(server, path, host) for path in ("/", "/_stcore/health")]
            assert [*pages, status(server, "/_stcore/stream", host, UPGRADE)] == expected
        assert "Traceback" not in server.output()


@pytest.mark.parametrize(
    ("options", "welcome", "refused"),
    [
        ({}, ["localhost", "LOCALHOST:9000", "[::1]:8501", "a.localhost"], ["a.example", "a.example:8080"]),
        ({}, ["127.0.0.2:8501"], ["127.0.0.1.a.example", "localhost.a.example", "", "[", "localhost:x"]),
        ({"address": "::1"}, ["[::1]:8501"], ["a.example:8501"]),
        ({"address": "0.0.0.0"}, ["a.example:8501", "192.0.2.1:8501"], []),
        ({"baseUrlPath": "class"}, ["a.example", "a.example:8080", "localhost:8501"], ["a.example:8501"]),
        ({"baseUrlPath": "class", "port": 80}, ["a.example:8080"], ["a.example"]),
        ({"allowedHosts": ["a.example"]}, ["a.example"], []),
    ],
)
def test_who_is_welcome(monkeypatch, options, welcome, refused):
    monkeypatch.setattr(hosts.st, "get_option", lambda name: (DEFAULTS | options)[name.split(".")[1]])
    assert list(filter(hosts.is_welcome, welcome + refused)) == welcome
