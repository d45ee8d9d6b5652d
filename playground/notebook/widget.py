"""The player as an anywidget. The browser's half is widget.js.

A notebook may save its widgets' state, so that holds almost nothing. The scripts and each scene are messages.
"""

from collections.abc import Callable, Mapping
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from playground.player import bundle

FOLDER = Path(__file__).parent
SHEETS = bundle.FOLDER / "player.css", bundle.FOLDER / "controls.css", FOLDER / "cell.css"
Answerer = Callable[[Mapping[str, Any] | None], tuple[dict[str, Any], bytes]]


class Player(anywidget.AnyWidget):
    _esm = (FOLDER / "widget.js").read_text(encoding="utf-8")
    still = traitlets.Unicode().tag(sync=True)  # the class of the picture that it replaces

    def __init__(self, answer: Answerer, still: str) -> None:
        super().__init__(still=still)
        self._answer = answer
        self.on_msg(self._reply)

    def output(self) -> tuple[dict[str, Any], dict[str, Any]]:
        """Data and metadata. Where widgets don't run it shows nothing, which leaves the still alone."""
        data, metadata = self._repr_mimebundle_() or ({}, {})
        return data | {"text/plain": ""}, metadata

    def _reply(self, _: object, message: dict[str, Any], __: object) -> None:
        reply, (version, script) = {"id": message["id"]}, _script()
        if message.get("wantsScript"):
            self.send(reply | {"style": bundle.style_sheet(*SHEETS)}, [script])
            return
        try:
            screen, payload = self._answer(message.get("event"))
        except Exception as error:  # a slider waits for its answer
            self.send(reply | {"failure": f"{type(error).__name__}: {error}"})
            raise
        self.send(reply | {"version": version, "screen": screen}, [payload] if payload else [])


@cache
def _script() -> tuple[str, bytes]:
    """A version, and a module with a Plotly of its own, hidden from the page's module loader."""
    ours = bundle.module(FOLDER / "cell.js")
    plotly = f"const module = {{ exports: {{}} }}, define = undefined;\n{bundle.plotly_script()}\n"
    script = f"{plotly}const Plotly = module.exports;\n{ours}"
    return sha256(ours.encode()).hexdigest()[:12], script.encode()
