"""Simulated students. Each is a websocket that asks for a link and reads until the page is complete."""

import asyncio
import random
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect

PATIENCE = 120  # seconds


@dataclass
class Tally:
    waits: list[float] = field(default_factory=list)
    errors: int = 0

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


async def ask(socket: ClientConnection, query: str) -> None:
    request = BackMsg()
    request.rerun_script.query_string = query
    await socket.send(request.SerializeToString())


async def answer(socket: ClientConnection) -> bool:
    """Whether the page came with its picture and with no error or refusal."""
    elements = set()
    async for raw in socket:
        assert isinstance(raw, bytes)
        message = ForwardMsg.FromString(raw)
        elements.add(message.delta.new_element.WhichOneof("type"))
        if (
            message.HasField("script_finished")
            and message.script_finished == ForwardMsg.FINISHED_SUCCESSFULLY
        ):
            return bool(elements & {"bidi_component", "plotly_chart"}) and not elements & {
                "exception",
                "alert",
            }
    return False


async def student(port: int, link: Callable[[], str], changes: int, every: float, tally: Tally) -> None:
    """Arrives within `every` seconds, and then changes something that often on average."""
    await asyncio.sleep(random.uniform(0, every))
    asked = time.perf_counter()
    async with seat(port) as socket:
        for remaining in reversed(range(changes)):
            await ask(socket, link())
            answered = await asyncio.wait_for(answer(socket), PATIENCE)
            tally.waits.append(time.perf_counter() - asked)
            tally.errors += not answered
            if remaining:
                await asyncio.sleep(random.uniform(0.5, 1.5) * every - tally.waits[-1])
                asked = time.perf_counter()


async def restless_student(port: int, link: Callable[[], str], every: float) -> None:
    """Starts a new job before the last has finished, until cancelled."""

    async def discard(socket: ClientConnection) -> None:
        async for _ in socket:
            pass

    async with seat(port) as socket, asyncio.TaskGroup() as tasks:
        tasks.create_task(discard(socket))
        while True:
            await ask(socket, link())
            await asyncio.sleep(every)
