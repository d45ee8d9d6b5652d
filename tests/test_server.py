import gzip
import socket
import sys
import tomllib
from types import SimpleNamespace
from unittest.mock import Mock
from urllib.error import HTTPError

import psutil
import pytest
from streamlit import net_util
from streamlit.web.server.server_util import is_url_from_allowed_origins

from playground.errors import InputError
from playground.player import bundle
from playground.ui import assets, internals, server
from tests.fetching import fetch
from tests.servers import ROOT, Server

STREAMLIT_RUN = (sys.executable, "-m", "streamlit", "run", "app.py", "--server.port", "{port}")


@pytest.mark.parametrize("command", [(), STREAMLIT_RUN])
def test_the_server_listens_on_loopback_only(command):
    with Server(command=command) as running:
        assert fetch(running.url).status == 200
        sockets = psutil.Process(running.process.pid).net_connections()
        assert {each.laddr.ip for each in sockets if each.status == "LISTEN"} == {"127.0.0.1"}
        assert running.output().strip() == f"Playground is running at {running.url} (Ctrl+C stops it)"


def test_assets_are_compressed_and_versioned_under_a_prefix():
    with Server(command=(*STREAMLIT_RUN, "--server.baseUrlPath", "a/b")) as running:
        url = f"{running.url}/a/b/{assets.asset_url('player.js').removeprefix('./')}"
        response = fetch(url, {"Accept-Encoding": "gzip"})
        assert "immutable" in response.headers["Cache-Control"]
        assert gzip.decompress(response.read()).decode() == bundle.player_script()
        assert fetch(url).read().decode() == bundle.player_script()
        with pytest.raises(HTTPError, match="404"):
            fetch(url.replace("/player.js", "0/player.js"))


def test_the_checkout_settings_agree_with_the_package():
    sections = tomllib.loads((ROOT / ".streamlit/config.toml").read_text())
    early = {f"{section}.{name}": value for section in sections for name, value in sections[section].items()}
    assert early.items() <= (server.SETTINGS | {"server.address": "127.0.0.1"}).items()


def test_a_foreign_origin_is_refused_without_asking_another_host(monkeypatch):
    lookup = Mock()
    monkeypatch.setattr(net_util, "get_external_ip", lookup)
    monkeypatch.setattr(net_util, "get_internal_ip", lookup)
    internals.stop_address_lookups()
    assert not is_url_from_allowed_origins("http://elsewhere.example")
    lookup.assert_not_called()


def test_a_busy_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(InputError, match=f"port {port} .* --port"):
            server.serve(port=port, open_browser=False)


def leave(absent, name):
    session = Mock(id=name)
    absent.save(SimpleNamespace(session=session))
    return session


def test_a_session_outlasts_ten_minutes_of_absence_but_not_twelve(monkeypatch):
    absent, clock = internals.AbsentVisitors(), Mock(return_value=0)
    monkeypatch.setattr(internals, "time", SimpleNamespace(monotonic=clock))
    session = leave(absent, "laptop")
    for minutes, is_ended in ((10.5, False), (11.5, True)):
        clock.return_value = 60 * minutes
        assert absent.end_expired(server.SETTINGS["server.disconnectedSessionTTL"]) == is_ended
        assert session.shutdown.called == (absent.get("laptop") is None) == is_ended


def test_a_class_that_reloads_does_not_push_out_a_sleepers_upload(monkeypatch):
    context = SimpleNamespace(session_id="sleeper", uploaded_file_mgr=Mock())
    monkeypatch.setattr(internals, "get_script_run_ctx", lambda: context)
    internals.forget_upload("file")
    absent = internals.AbsentVisitors()
    sessions = [leave(absent, name) for name in ["sleeper", *map(str, range(300))]]
    assert len(absent.list()) == internals.MOST_ABSENT
    assert [session.shutdown.called for session in sessions[:2]] == [False, True]
