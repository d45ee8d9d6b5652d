"""The plain view beside the baseline, and playback under load."""

from itertools import cycle
from statistics import median

from playwright.sync_api import Browser

from benchmarks.browsing import Tab, chromium
from benchmarks.measure import against_target, duration, print_table
from tests.servers import Server

BASELINE = "benchmarks.baseline"
# Every stop is used once, so no change is answered from a cache.
NOISE_STOPS = (17, 19, 21, 23, 25, 13, 11, 9, 7)
RATE_STOPS = (6, 14, 8, 13, 5, 12, 7, 15, 9)
PLAIN_VIEWS = (
    ("GD (the default view)", "", "Learning rate", RATE_STOPS),
    ("GD", "", "Noise", NOISE_STOPS),
    ("SGD", "optimizer=sgd", "Noise", NOISE_STOPS),
    ("Newton", "optimizer=newton", "Noise", NOISE_STOPS),
    ("Gaussian generative", "model=gaussian", "Noise", NOISE_STOPS),
    ("Naive Bayes", "model=naive-bayes", "Noise", NOISE_STOPS),
)
FOUR_RUNS = "pin1=optimizer%3Dsgd&pin2=optimizer%3Dadam&pin3=optimizer%3Dnewton"
HEAVY_VIEWS = {
    "Four runs, landscape": f"view=landscape&{FOUR_RUNS}",
    "Four runs, compare": f"view=compare&dataset=moons&degree=3&{FOUR_RUNS}",
    "5,000 points": "samples=5000",
    "5,000 points, half of them ringed": "samples=5000&dataset=xor",
    "Network diagram, 16-16": "dataset=spirals&model=network&view=inside",
}


def measure(
    browser: Browser, url: str, label: str, stops: tuple[int, ...], at_rest: bool = True
) -> tuple[float, float, float]:
    """Median seconds a change, frames a second, and bytes a change."""
    tab, times = Tab(browser, url), []
    tab.bytes_received = 0
    for stop in stops:
        if at_rest:
            tab.play_out()
        times.append(tab.slide(label, stop))
    sent, rate = tab.bytes_received / len(stops), tab.frame_rate()
    tab.page.close()
    return median(times), rate, sent


def beside_the_baseline(browser: Browser, ours: Server, baseline: Server) -> None:
    """The baseline doesn't play by itself, so the lead compares the two at rest."""
    rows = []
    for seed, (name, query, label, stops) in enumerate(PLAIN_VIEWS):
        seconds, rate, sent = measure(browser, f"{ours.url}/?{query}&seed={seed}", label, stops)
        their_seconds, their_rate, their_sent = measure(
            browser, f"{baseline.url}/?{query}&seed={seed}", label, stops
        )
        mid_play = measure(browser, f"{ours.url}/?{query}&seed={seed + 100}", label, stops, at_rest=False)[0]
        rows.append(
            [
                f"{name}: {label.lower()}",
                f"{duration(seconds)} / {duration(their_seconds)}",
                against_target(their_seconds / seconds, 2.5),
                duration(mid_play),
                f"{rate:.0f} / {their_rate:.0f}",
                against_target(rate / their_rate, 2),
                f"{sent / 1000:,.0f} / {their_sent / 1000:,.0f}",
            ]
        )
    header = ["Change", "To picture", "Lead", "Ours, mid-play", "Frames a second", "Lead", "KB sent"]
    print_table("The plain view (ours / baseline)", header, rows)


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
    picks = cycle(("XOR", "Naive Bayes", "Moons", "Newton", "Linear", "GD"))
    for change in range(1, 241):
        tab.pick(next(picks))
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
    with chromium() as browser, Server() as ours:
        with Server(module=BASELINE) as baseline:
            beside_the_baseline(browser, ours, baseline)
        playback(browser, ours)
        tab_memory(browser, ours)
