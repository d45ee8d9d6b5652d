"""The web server around the page, with settings that are safe in a classroom."""

import asyncio
import gc
import socket
import sys
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module
from typing import Any

import streamlit as st
from starlette.middleware import Middleware
from threadpoolctl import threadpool_limits

from playground.basics.limits import MOST_FILE_BYTES
from playground.errors import InputError
from playground.ui import assets, internals, runtime
from playground.ui.hosts import refusing_foreign_hosts

SETTINGS: dict[str, Any] = {
    "server.headless": True,  # no e-mail prompt, and no offer to install anything
    "server.fileWatcherType": "none",
    "server.maxUploadSize": MOST_FILE_BYTES // 1_000_000,
    "server.disconnectedSessionTTL": 11 * 60,  # a laptop may sleep for ten minutes, and then find its network
    "browser.gatherUsageStats": False,
    "logger.hideWelcomeMessage": True,  # it looks up the machine's public address
    "client.toolbarMode": "viewer",
    "client.showErrorDetails": "none",
    "client.showErrorLinks": False,
    "runner.fastReruns": False,  # or a visitor's new run would start beside the old, on the same state
    "runner.postScriptGC": False,  # a full collection after each rerun stalls every other visitor
    "theme.baseFontSize": 15,
    "theme.light.primaryColor": "#1565c0",
    "theme.light.textColor": "#1c2430",
    "theme.light.backgroundColor": "#ffffff",
    "theme.light.secondaryBackgroundColor": "#f2f5f9",
    "theme.dark.primaryColor": "#2476d2",
    "theme.dark.textColor": "#e8ecf2",
    "theme.dark.backgroundColor": "#11161d",
    "theme.dark.secondaryBackgroundColor": "#1c242f",
}


def serve(host: str = "127.0.0.1", port: int = 8501, open_browser: bool = True, base_path: str = "") -> None:
    """Runs the app until it is interrupted."""
    _check_address(host, port)
    options = {"server.address": host, "server.port": port, "server.baseUrlPath": base_path.strip("/")}
    st.App(**app_arguments(open_browser)).run(config=options)


def app_arguments(open_browser: bool = False) -> dict[str, Any]:
    """Makes Streamlit safe, and returns the arguments for `st.App`."""
    from playground.ui import moves, page
    from playground.ui.course import pictures
    from playground.ui.workers import Workers
    from playground.workspace import rendering

    internals.set_defaults(SETTINGS)
    internals.stop_address_lookups()
    internals.send_without_delay()
    internals.build_theme_once()
    internals.finish_callbacks()
    internals.ignore_echoes()

    @asynccontextmanager
    async def lifespan(_app: st.App) -> AsyncIterator[None]:
        threadpool_limits(1)  # on matrices this small, more threads only compete with other visitors
        sys.setswitchinterval(0.0005)  # or each message to the browser waits 5 ms for a computing thread
        rendering.elsewhere = Workers().picture
        assets.build_assets()
        page.warm_up()
        import_module("pandas")  # or Streamlit would, while a whole class waits for its first page
        gc.collect()
        gc.freeze()  # later collections skip everything loaded so far
        absent = internals.AbsentVisitors()
        absent.take_over()
        freeing = asyncio.create_task(_free_expired_sessions(absent))
        _announce(open_browser)
        yield
        freeing.cancel()

    middleware = [Middleware(refusing_foreign_hosts)]
    return {
        "script_path": page.main,
        "routes": [moves.ROUTE, assets.ROUTE, runtime.ROUTE, pictures.ROUTE],
        "middleware": middleware,
        "lifespan": lifespan,
    }


async def _free_expired_sessions(absent: internals.AbsentVisitors) -> None:
    seconds = st.get_option("server.disconnectedSessionTTL")
    while True:
        await asyncio.sleep(min(max(seconds, 1), 10))
        if absent.end_expired(seconds):
            gc.collect()  # a session refers to itself, and an idle server would never collect it


def _check_address(host: str, port: int) -> None:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except (OSError, OverflowError, TypeError) as error:
        reason = str(getattr(error, "strerror", None) or error).split(" (")[0].rstrip(".")
        raise InputError(
            f"Cannot listen on port {port} of {host}: {reason}. Choose another with --port or --host."
        ) from error


def _announce(open_browser: bool) -> None:
    address, port, path = (st.get_option(f"server.{name}") for name in ("address", "port", "baseUrlPath"))
    host = (
        "localhost" if address in (None, "0.0.0.0", "::") else f"[{address}]" if ":" in address else address
    )
    scheme = "https" if st.get_option("server.sslCertFile") else "http"
    url = f"{scheme}://{host}:{port}/{path.strip('/')}".rstrip("/")
    print(f"Playground is running at {url} (Ctrl+C stops it)", flush=True)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
