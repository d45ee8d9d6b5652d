"""From a click on a slider to the picture, beside the baseline."""

from statistics import median

from playwright.sync_api import Browser

from benchmarks.browsing import Tab, chromium
from benchmarks.measure import against_target, duration, print_table
from benchmarks.mix import CURVED, FIVE_METHODS, Change
from tests.servers import Server

BASELINE = "benchmarks.baseline"
# Places along each slider. Each is used once, so no change is answered from a cache.
SHARES = {"lr": (0.35, 0.6, 0.45, 0.65, 0.4, 0.55, 0.3), "noise": (0.5, 0.6, 0.7, 0.4, 0.3, 0.55, 0.35)}


def measured(browser: Browser, server: Server, change: Change) -> tuple[float, float, float]:
    """Median seconds a change, frames a second, and bytes a change."""
    tab, times = Tab(browser, f"{server.url}/?{change.link}"), []
    tab.bytes_received = 0
    for share in SHARES[change.setting]:
        times.append(tab.slide(change.slider, share))
    figures = median(times), tab.frame_rate(), tab.bytes_received / len(times)
    tab.page.close()
    return figures


def beside_the_baseline(browser: Browser, ours: Server, baseline: Server) -> None:
    """Ours is changed as it plays. The baseline doesn't play by itself."""
    rows = []
    for change in (*FIVE_METHODS, *CURVED):
        seconds, rate, sent = measured(browser, ours, change)
        their_seconds, their_rate, their_sent = measured(browser, baseline, change)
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
