"""Our own components. The browser keeps their script, so a change sends only a line that names it."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

from playground.player import bundle
from playground.ui.assets import add_asset, asset_url

LOADER = """const parts = import(new URL("%s", location.href).href);
export default (given) => {
  const ending = parts.then((all) => all.default.%s(given));
  return () => ending.then((end) => end?.());
};"""

add_asset("components.js", lambda: bundle.module(Path(__file__).with_suffix(".js")))


@cache
def component(name: str, html: str | None = None) -> Callable[..., Any]:
    """One of those in components.js. It is registered at its first use, since that needs a running server."""
    script = LOADER % (asset_url("components.js"), name)
    return st.components.v2.component(name, html=html, js=script, isolate_styles=False)
