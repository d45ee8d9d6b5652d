"""From a click on a slider to the picture, beside the baseline."""

from collections.abc import Sequence
from itertools import product
from statistics import median

from playwright.sync_api import Browser

from benchmarks.browsing import Tab, chromium
from benchmarks.measure import against_target, duration, print_table
from benchmarks.mix import CURVED, FIVE_METHODS, Change
from tests.servers import Server

BASELINE = "benchmarks.baseline"
# Places along a slider. Each is used once, so no change is answered from a cache.
SHARES = [0.3 + 0.35 * (i * 0.618 % 1) for i in range(2, 23)]


def to_picture(tabs: Sequence[Tab], change: Change) -> list[float]:
    """Each tab's median seconds a change. They take turns, and only the one whose turn it is plays."""
    times: dict[Tab, list[float]] = {tab: [] for tab in tabs}
    for tab in tabs:
        tab.press_if_there("Pause")
        tab.bytes_received = 0
    for share, tab in product(SHARES, tabs):
        tab.press_if_there("Restart")
        times[tab].append(tab.slide(change.slider, share))
        tab.press_if_there("Pause")
    return [median(each) for each in times.values()]


def beside_the_baseline(browser: Browser, ours: Server, baseline: Server) -> None:
    """Ours is changed as it plays. The baseline doesn't play by itself."""
    rows = []
    for change in (*FIVE_METHODS, *CURVED):
        tabs = [Tab(browser, f"{server.url}/?{change.link}") for server in (ours, baseline)]
        seconds, their_seconds = to_picture(tabs, change)
        sent, their_sent = (tab.bytes_received / len(SHARES) for tab in tabs)
        rate, their_rate = (tab.frame_rate() for tab in tabs)
        for tab in tabs:
            tab.page.close()
        rows.append(
            [
                f"{change.name}: {change.slider.lower()}",
                f"{duration(seconds)} / {duration(their_seconds)}",
                against_target(their_seconds / seconds, 5 if "GD" in change.name else 2.5),
                f"{rate:.0f} / {their_rate:.0f}",
                against_target(rate / their_rate, 2),
                f"{sent / 1000:,.0f} / {their_sent / 1000:,.0f}",
            ]
        )
    header = ["Change", "To picture", "Lead", "Frames a second", "Lead", "KB sent"]
    print_table("The plain view (ours / baseline)", header, rows)


def main() -> None:
    with chromium() as browser, Server() as ours, Server(module=BASELINE) as baseline:
        beside_the_baseline(browser, ours, baseline)
