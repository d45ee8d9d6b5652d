"""What ui/internals.py relies on. A failure here after an upgrade means that Streamlit has moved a hook."""

import socket
from types import SimpleNamespace

from starlette.formparsers import MultiPartParser
from streamlit import config
from streamlit.proto.NewSession_pb2 import CustomThemeConfig
from streamlit.runtime import app_session
from streamlit.runtime.memory_uploaded_file_manager import MemoryUploadedFileManager
from streamlit.runtime.scriptrunner import ScriptRunContext
from streamlit.runtime.uploaded_file_manager import UploadedFileRec
from streamlit.web.server.starlette import starlette_server

from playground.ui import internals


def test_starlette_still_has_a_size_past_which_it_writes_to_disk():
    assert "spool_max_size" in MultiPartParser.on_headers_finished.__code__.co_names


def test_a_connection_sends_without_delay(monkeypatch):
    monkeypatch.setattr(starlette_server, "_bind_socket", starlette_server._bind_socket)
    internals.send_without_delay()
    listener, _ = starlette_server._bind_server_socket("127.0.0.1", "127.0.0.1", 0, 1)
    listener.setblocking(True)
    with listener, socket.create_connection(listener.getsockname()), listener.accept()[0] as connection:
        assert connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_the_theme_is_built_once_and_is_the_same(monkeypatch):
    def theme(populate):
        message = CustomThemeConfig()
        populate(message)
        populate(message.dark, "theme.dark")
        populate(message.sidebar, "theme.sidebar")
        return message

    original = app_session._populate_theme_msg
    monkeypatch.setattr(app_session, "_populate_theme_msg", original)
    internals.build_theme_once()
    with monkeypatch.context() as patch:
        patch.setattr(config.get_config_options()["theme.dark.textColor"], "_get_val_func", lambda: "#eeeeee")
        first = theme(app_session._populate_theme_msg)
        assert first == theme(original)
    assert theme(app_session._populate_theme_msg) == first
    assert (first.dark.text_color, first.HasField("sidebar")) == ("#eeeeee", False)
    assert "_populate_theme_msg" in app_session.AppSession._create_new_session_message.__code__.co_names


def test_an_upload_can_be_taken_from_streamlit(monkeypatch):
    assert {"session_id", "uploaded_file_mgr"} <= ScriptRunContext.__dataclass_fields__.keys()
    files = MemoryUploadedFileManager("/upload")
    files.add_file("visitor", UploadedFileRec("id", "a.csv", "text/csv", b"x"))
    context = SimpleNamespace(session_id="visitor", uploaded_file_mgr=files)
    monkeypatch.setattr(internals, "get_script_run_ctx", lambda: context)
    internals.forget_upload("id")
    assert files.get_files("visitor", ["id"]) == []
