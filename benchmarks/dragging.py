"""Pictures a second while a slider is held and moved to and fro."""

import time

from playwright.sync_api import Browser

from benchmarks.browsing import Tab, chromium
from benchmarks.measure import print_table
from benchmarks.mix import FIVE_METHODS, MIX
from tests.servers import Server

SECONDS, TARGET = 4, 15
LOW, HIGH, SWEEP_SECONDS = 0.2, 0.7, 1.3  # the part of the track that the hand covers, and how quickly
LESSONS = (
    ("A lesson: fitting a line", "lesson=line", "Slope"),
    ("A lesson: the learning rate", "lesson=learning-rate", "Learning rate"),
)


def pictures_a_second(browser: Browser, url: str, slider: str) -> float:
    tab = Tab(browser, url)
    place, mouse = tab.track(slider), tab.page.mouse
    mouse.move(*place(LOW))
    mouse.down()
    tab.page.evaluate("window.rate = countPictures(); 0")
    start = time.perf_counter()
    while (now := time.perf_counter() - start) < SECONDS:
        mouse.move(*place(HIGH - (HIGH - LOW) * abs(now / SWEEP_SECONDS % 2 - 1)))  # which waits for a frame
    rate: float = tab.page.evaluate("rate()")
    tab.page.close()
    return rate


def main() -> None:
    with chromium() as browser, Server() as server:
        rows = []
        for name, link, slider in (*((each.name, each.link, each.slider) for each in MIX), *LESSONS):
            rate = pictures_a_second(browser, f"{server.url}/?{link}", slider)
            has_target = name in (each.name for each in FIVE_METHODS)
            verdict = f" ({'meets' if rate >= TARGET else 'MISSES'} {TARGET})" * has_target
            rows.append([f"{name}: {slider.lower()}", f"{rate:.1f}{verdict}"])
    print_table("Dragging", ["Slider", "Pictures a second"], rows)
