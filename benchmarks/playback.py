"""Playback of the heaviest views, and a tab's memory over many changes."""

from itertools import cycle

from playwright.sync_api import Browser

from benchmarks.browsing import Tab, chromium
from benchmarks.measure import print_table
from tests.servers import Server

FOUR_RUNS = "pin1=optimizer%3Dsgd&pin2=optimizer%3Dadam&pin3=optimizer%3Dnewton"
HEAVY_VIEWS = {
    "Four runs, landscape": f"view=landscape&{FOUR_RUNS}",
    "Four runs, compare": f"view=compare&dataset=moons&degree=3&{FOUR_RUNS}",
    "5,000 points": "samples=5000",
    "5,000 points, half of them ringed": "samples=5000&dataset=xor",
    "Network diagram, 16-16": "dataset=spirals&model=network&view=inside",
}
PICKS = (
    ("Dataset", "XOR"),
    ("Model", "Naive Bayes"),
    ("Dataset", "Imbalanced"),
    ("Model", "Logistic"),
    ("Dataset", "Linear"),
    ("Optimiser", "Newton"),
)


def playback(browser: Browser, server: Server) -> None:
    rows = []
    for name, query in HEAVY_VIEWS.items():
        tab = Tab(browser, f"{server.url}/?{query}")
        rows.append([name, f"{tab.frame_rate():.0f}"])
        tab.page.close()
    print_table("Playback (target: 55 or more)", ["View", "Frames a second"], rows)


def tab_memory(browser: Browser, server: Server) -> None:
    tab, rows = Tab(browser, server.url), []
    tools = tab.page.context.new_cdp_session(tab.page)
    tools.send("Performance.enable")
    picks = cycle(PICKS)
    for change in range(1, 241):
        tab.pick(*next(picks))
        if change % 60 == 0:
            tools.send("HeapProfiler.collectGarbage")
            figures = {
                each["name"]: each["value"] for each in tools.send("Performance.getMetrics")["metrics"]
            }
            rows.append(
                [str(change), f"{figures['JSHeapUsedSize'] / 1e6:.1f} MB", f"{figures['Nodes']:,.0f}"]
            )
    print_table("The tab's memory", ["Changes", "JavaScript heap", "DOM nodes"], rows)
    tab.page.close()


def main() -> None:
    with chromium() as browser, Server() as server:
        playback(browser, server)
        tab_memory(browser, server)
