"""All that the Python side uses of Streamlit beyond its public interface. internals.js is the browser's.

Each hook has a test that fails if an upgrade moves it: see test_internals, test_server, test_absence and
test_late_controls.
"""

import socket
import time
from collections.abc import Mapping
from typing import Any

from starlette.formparsers import MultiPartParser
from streamlit import config, net_util, runtime
from streamlit.proto.NewSession_pb2 import CustomThemeConfig
from streamlit.runtime import app_session
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.runtime.session_manager import SessionInfo, SessionStorage
from streamlit.runtime.state import SafeSessionState, SessionState
from streamlit.web.server.starlette import starlette_server

MOST_ABSENT = 128  # Streamlit's own limit; each session holds three open files
_uploaders: set[str] = set()  # the sessions that have sent a file


def set_defaults(settings: Mapping[str, Any]) -> None:
    """Flags, environment variables and config files win over these."""

    def apply() -> None:
        for name, value in settings.items():
            if not config.is_manually_set(name):
                config.set_option(name, value)

    config.on_config_parsed(apply, force_connect=True)
    if config._config_options:  # `streamlit run` has read its options already
        apply()


def stop_address_lookups() -> None:
    """Streamlit asks outside hosts for this machine's addresses when a websocket has a foreign Origin."""
    for lookup in ("get_external_ip", "get_internal_ip"):
        setattr(net_util, lookup, lambda: None)


def send_without_delay() -> None:
    """On Streamlit's socket, the end of an answer would wait 40 ms for the browser to confirm its start."""
    bind = starlette_server._bind_socket

    def bind_without_delay(address: str, port: int, backlog: int) -> socket.socket:
        listener = bind(address, port, backlog)
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # each connection inherits it
        return listener

    starlette_server._bind_socket = bind_without_delay


def build_theme_once() -> None:
    """Streamlit would read the theme from its options anew for every rerun, and so for every slider move."""
    populate, built = app_session._populate_theme_msg, dict[str, CustomThemeConfig]()

    def copy_into(message: CustomThemeConfig, section: str = "theme") -> None:
        if section not in built:
            populate(built.setdefault(section, CustomThemeConfig()), section)
        if built[section].ByteSize():  # the browser takes even an empty section for a theme
            message.MergeFrom(built[section])

    app_session._populate_theme_msg = copy_into  # type: ignore[assignment]


def finish_callbacks() -> None:
    """A rerun that is asked for would stop the callbacks of the one before it, and so lose a click."""
    run_callbacks = SafeSessionState.on_script_will_rerun

    def to_the_end(state: Any, *widgets: Any, **replayed: Any) -> None:
        runner = state._yield_callback.__self__
        runner._execing = False
        try:
            run_callbacks(state, *widgets, **replayed)
        finally:
            runner._execing = True

    SafeSessionState.on_script_will_rerun = to_the_end  # type: ignore[method-assign,assignment]


def ignore_echoes() -> None:
    """Every rerun brings every widget's value, and one that the server has just changed may still be the old.

    Streamlit would call that a change back. It is one only if nothing else can have caused the rerun.
    """
    call_callbacks = SessionState._call_callbacks

    def without_echoes(self: SessionState, **replayed: Any) -> None:
        assert self._current_interaction_widget_states is not None
        sent = {widget.id: widget for widget in self._current_interaction_widget_states.widgets}
        presses = {key for key, widget in sent.items() if "trigger" in str(widget.WhichOneof("value"))}
        changed = set(filter(self._widget_changed, sent.keys() - presses))
        before, self["sent_before"] = self._old_state.get("sent_before", {}), sent
        echoes = {key for key in changed if sent[key] == before.get(key)}
        if presses or changed - echoes:
            self._old_state.update({key: self._new_widget_state[key] for key in echoes})
        call_callbacks(self, **replayed)

    SessionState._call_callbacks = without_echoes  # type: ignore[method-assign]


def keep_uploads_in_memory() -> None:
    """Starlette would move any upload over 1 MB to a temporary file on disk. Zero means never."""
    MultiPartParser.spool_max_size = 0


def forget_upload(file_id: str) -> None:
    """Streamlit would keep its own copy of the file until the session ends."""
    if context := get_script_run_ctx():
        context.uploaded_file_mgr.remove_file(context.session_id, file_id)  # type: ignore[attr-defined]
        _uploaders.add(context.session_id)


class AbsentVisitors(SessionStorage):
    """The sessions whose tabs have lost the connection, and may come back.

    Streamlit's own store drops an expired session only when another is stored, and when it is full it drops
    the oldest, even if that holds an upload.
    """

    def __init__(self) -> None:
        self._left: dict[str, tuple[SessionInfo, float]] = {}  # and when, by id

    def take_over(self) -> None:
        runtime.get_instance()._session_mgr._session_storage = self  # type: ignore[attr-defined]

    def end_expired(self, seconds: float) -> bool:
        """Ends the sessions that have been absent for so long. Returns whether there were any."""
        expired = [key for key, (_, left) in self._left.items() if time.monotonic() - left >= seconds]
        for session_id in expired:
            self._end(session_id)
        return bool(expired)

    def save(self, session_info: SessionInfo) -> None:
        self._left[session_info.session.id] = session_info, time.monotonic()
        if len(self._left) > MOST_ABSENT:
            self._end(min(self._left, key=_uploaders.__contains__))  # the oldest with no upload, if any

    def get(self, session_id: str) -> SessionInfo | None:
        return self._left[session_id][0] if session_id in self._left else None

    def delete(self, session_id: str) -> None:
        del self._left[session_id]

    def list(self) -> list[SessionInfo]:
        return [info for info, _ in self._left.values()]

    def _end(self, session_id: str) -> None:
        _uploaders.discard(session_id)
        session = self._left.pop(session_id)[0].session
        session.shutdown()
        # Streamlit's loop holds on to the last session that it served, so that one must be emptied.
        session._session_state = SessionState()
        session._fragment_storage.clear()
