"""Simulated students. Each sends what a browser would, and reads the whole answer."""

import asyncio
import json
import random
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from http import HTTPStatus
from http.client import HTTPConnection
from typing import Any

from streamlit.components.v2.bidi_component.main import _make_trigger_id
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect

PATIENCE = 120  # seconds
DRAWING_SECONDS = 0.025  # that a browser takes to draw a picture, before it asks for the next
HANDS = ThreadPoolExecutor(200)  # one for each student, so that none waits for another
ENDINGS = (ForwardMsg.FINISHED_SUCCESSFULLY, ForwardMsg.FINISHED_FRAGMENT_RUN_SUCCESSFULLY)


@dataclass
class Tally:
    waits: list[float] = field(default_factory=list)
    errors: int = 0
    bytes_received: int = 0

    def percentile(self, share: float) -> float:
        return sorted(self.waits)[round(share * (len(self.waits) - 1))]


def seat(port: int) -> connect:
    return connect(
        f"ws://127.0.0.1:{port}/_stcore/stream",
        max_size=None,
        proxy=None,
        ping_interval=None,
        open_timeout=PATIENCE,
    )


class Browser:
    """Works our sliders as ui/wire.js does. On a page without them, it asks for a new link."""

    def __init__(self, socket: ClientConnection, tally: Tally) -> None:
        self.socket, self.tally, self.link, self.ticket = socket, tally, "", 0
        self.components: dict[str, str] = {}  # each one's id, by name
        self.header: dict[str, Any] = {}
        self.kept: set[str] = set()  # large messages, which the server need not send again

    async def open(self, link: str) -> None:
        self.link = link
        await self._ask(self._request())

    async def slide(self, name: str, value: float, is_dragging: bool = False) -> None:
        if "wire" not in self.components:
            await self.open(f"{self.link.split(f'&{name}=')[0]}&{name}={value}")
            return
        self.ticket += 1
        move = {"type": "set", "name": name, "value": value, "ticket": self.ticket, "hurried": is_dragging}
        if not await self._move(move):
            await self._send(move)
        if self.header["isPageBehind"] and not is_dragging:
            await self._send({"type": "release"})

    async def _move(self, move: dict[str, Any]) -> bool:
        """Whether it was answered without a run of the page."""
        server = HTTPConnection("127.0.0.1", self.socket.remote_address[1], PATIENCE)
        key = {"Playground-Tab": self.header["key"]}

        def ask() -> bytes:
            with closing(server):
                server.request("POST", "/playground-move", json.dumps(move), key)
                response = server.getresponse()
                self.tally.errors += response.status >= HTTPStatus.BAD_REQUEST
                return response.read() if response.status == HTTPStatus.OK else b""

        if answer := await asyncio.get_running_loop().run_in_executor(HANDS, ask):
            self.tally.bytes_received += len(answer)
            self.header = json.loads(answer.split(b"\n", 1)[0])
        return bool(answer)

    async def _send(self, event: dict[str, Any]) -> None:
        request, wire = self._request(), self.components["wire"]
        trigger = request.rerun_script.widget_states.widgets.add(id=_make_trigger_id(wire, "events"))
        trigger.json_trigger_value = json.dumps([{"event": "event", "value": event}])
        await self._ask(request)

    def _request(self) -> BackMsg:
        return BackMsg(rerun_script=ClientState(query_string=self.link, cached_message_hashes=self.kept))

    async def _ask(self, request: BackMsg) -> None:
        await self.socket.send(request.SerializeToString())
        self.tally.errors += not await asyncio.wait_for(self._answer(), PATIENCE)

    async def _answer(self) -> bool:
        """Whether it came with a picture and with no error or refusal."""
        elements, self.kept = set(), set()
        async for raw in self.socket:
            assert isinstance(raw, bytes)
            self.tally.bytes_received += len(raw)
            message = ForwardMsg.FromString(raw)
            element = message.delta.new_element
            elements.add("kept" if message.ref_hash else element.WhichOneof("type"))
            if message.ref_hash or message.metadata.cacheable:
                self.kept.add(message.ref_hash or message.hash)
            if name := element.bidi_component.component_name:
                self.components[name] = element.bidi_component.id
            if name == "player":
                self.header = json.loads(element.bidi_component.bytes.split(b"\n", 1)[0])
            if message.HasField("script_finished") and message.script_finished in ENDINGS:
                has_picture = bool(elements & {"bidi_component", "plotly_chart", "kept"})
                return has_picture and not elements & {"exception", "alert"}
        return False


def new_value() -> float:
    """It suits a learning rate and a noise, and no cache has seen it."""
    return round(random.uniform(0.05, 1), 6)


async def student(port: int, link: str, slider: str, changes: int, every: float, tally: Tally) -> None:
    """Arrives within `every` seconds, and then moves a slider that often on average. Arriving is a change."""
    await asyncio.sleep(random.uniform(0, every))
    asked = time.perf_counter()
    async with seat(port) as socket:
        browser = Browser(socket, tally)
        for done in range(changes):
            await (browser.slide(slider, new_value()) if done else browser.open(link))
            tally.waits.append(time.perf_counter() - asked)
            if done + 1 < changes:
                await asyncio.sleep(random.uniform(0.5, 1.5) * every - tally.waits[-1])
                asked = time.perf_counter()


async def dragging_student(port: int, link: str, slider: str, tally: Tally) -> None:
    """Never lets go of a slider, until cancelled."""
    async with seat(port) as socket:
        browser = Browser(socket, tally)
        await browser.open(link)
        while True:
            asked = time.perf_counter()
            await browser.slide(slider, new_value(), is_dragging=True)
            await asyncio.sleep(DRAWING_SECONDS)
            tally.waits.append(time.perf_counter() - asked)


async def restless_student(port: int, link: Callable[[], str], every: float) -> None:
    """Starts a new job before the last has finished, until cancelled."""

    async def discard(socket: ClientConnection) -> None:
        async for _ in socket:
            pass

    async with seat(port) as socket, asyncio.TaskGroup() as tasks:
        tasks.create_task(discard(socket))
        while True:
            await socket.send(BackMsg(rerun_script=ClientState(query_string=link())).SerializeToString())
            await asyncio.sleep(every)
