"""Driving a page in Chromium with real clicks, and timing what follows."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Response, WebSocket, sync_playwright

from tests.options import option

SETTLE_MS = 250


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


class Tab:
    def __init__(self, browser: Browser, url: str) -> None:
        self.page = browser.new_page(viewport={"width": 1280, "height": 720})
        self.bytes_received = 0
        self.page.on("websocket", self._count_bytes)
        self.page.on("response", self._count_move)
        self.page.add_init_script(path=Path(__file__).with_name("probes.js"))
        self.page.goto(url)
        self.page.wait_for_function("runOnScreen()", timeout=60_000)
        self.page.wait_for_timeout(2 * SETTLE_MS)

    def timed(self, act: Callable[[], object], event: str = "pointerup") -> float:
        """Seconds from the `event` that `act` causes to the new picture."""
        self.page.evaluate("name => { window.change = timeNextChange(name) }", event)
        act()
        milliseconds: float = self.page.evaluate(
            "Promise.race([change, new Promise((_, fail) => setTimeout(fail, 60000))])"
        )
        self.page.wait_for_timeout(SETTLE_MS)
        return milliseconds / 1000

    def track(self, label: str) -> Callable[[float], tuple[float, float]]:
        """Where each share of a slider's track lies. The baseline's slider is Streamlit's own."""
        ours = self.page.get_by_role("slider", name=label).and_(self.page.locator(":is(.control, .course) *"))
        track = ours if ours.count() else self.page.get_by_role("group", name=label).locator("> div").first
        track.scroll_into_view_if_needed()
        box = track.bounding_box()
        assert box
        return lambda share: (box["x"] + share * box["width"], box["y"] + box["height"] / 2)

    def slide(self, label: str, share: float) -> float:
        """Click a slider's track."""
        place = self.track(label)(share)
        return self.timed(lambda: self.page.mouse.click(*place), "pointerdown")

    def press_if_there(self, label: str) -> None:
        """One of the player's buttons. The baseline has none."""
        self.page.evaluate("label => document.querySelector(`[aria-label=${label}]`)?.click()", label)

    def pick(self, group: str, name: str) -> float:
        return self.timed(option(self.page, group, name).click)

    @property
    def saw_progress(self) -> bool:
        """During the last timed change."""
        return bool(self.page.evaluate("sawProgress"))

    def frame_rate(self) -> float:
        self.press_if_there("Restart")
        rate: float = self.page.evaluate("frameRate(3)")
        self.press_if_there("Pause")
        return rate

    def _count_move(self, response: Response) -> None:
        if response.request.method == "POST":
            self.bytes_received += int(response.headers.get("content-length", 0))

    def _count_bytes(self, socket: WebSocket) -> None:
        def count(frame: bytes | str) -> None:
            self.bytes_received += len(frame)

        socket.on("framereceived", count)
