"""A server for this computer alone answers only to this computer's names.

Otherwise any web site could point a name of its own at 127.0.0.1, and use the server from its pages
("DNS rebinding"). Streamlit's `server.allowedHosts` guards only the websocket, and would refuse a proxy.
"""

from ipaddress import ip_address
from urllib.parse import urlsplit

import streamlit as st
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

REFUSAL = (
    "This server is for its own computer only. Open it at 127.0.0.1 or localhost. "
    "To share it, start it with --host 0.0.0.0, or with --base-path behind a proxy."
)


def refusing_foreign_hosts(app: ASGIApp) -> ASGIApp:
    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or is_welcome(Headers(scope=scope).get("host", "")):
            await app(scope, receive, send)
        else:
            refusal = PlainTextResponse(REFUSAL, 403) if scope["type"] == "http" else WebSocketClose()
            await refusal(scope, receive, send)

    return guarded


def is_welcome(host: str) -> bool:
    """Whether to answer a request with this Host header."""
    if not _is_loopback(st.get_option("server.address") or "") or st.get_option("server.allowedHosts"):
        return True
    try:
        address = urlsplit(f"//{host}")
        name, port = address.hostname or "", address.port or 80
    except ValueError:
        return False
    # A proxy passes on the port that it was asked for. A page that comes straight here names ours.
    is_proxied = bool(st.get_option("server.baseUrlPath")) and port != st.get_option("server.port")
    return is_proxied or _is_loopback(name)


def _is_loopback(name: str) -> bool:
    try:
        return ip_address(name).is_loopback
    except ValueError:
        return name == "localhost" or name.endswith(".localhost")
