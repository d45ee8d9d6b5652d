"""The plain view beside the baseline, and playback under load."""

from dataclasses import dataclass, field
from itertools import count, cycle, islice
from statistics import median

from playwright.sync_api import Browser

from benchmarks.browsing import Tab, chromium
from benchmarks.measure import against_target, duration, print_table
from tests.servers import Server

BASELINE = "benchmarks.baseline"
ROUNDS = 3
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


@dataclass
class Changes:
    """What one server's changes took, over several tabs."""

    times: list[float] = field(default_factory=list)
    frame_rates: list[float] = field(default_factory=list)
    bytes_sent: int = 0

    def add(self, browser: Browser, url: str, label: str, stops: tuple[int, ...], at_rest: bool) -> None:
        tab = Tab(browser, url)
        tab.bytes_received = 0
        for stop in stops:
            if at_rest:
                tab.play_out()
            self.times.append(tab.slide(label, stop))
        self.bytes_sent += tab.bytes_received
        self.frame_rates.append(tab.frame_rate())
        tab.page.close()

    def summary(self) -> tuple[float, float, float]:
        """Median seconds a change, frames a second, and bytes a change."""
        return median(self.times), median(self.frame_rates), self.bytes_sent / len(self.times)


def beside_the_baseline(browser: Browser, ours: Server, baseline: Server) -> None:
    """The two take turns. The baseline doesn't play by itself, so the lead compares them at rest."""
    rows, seeds = [], count()
    for name, query, label, stops in PLAIN_VIEWS:
        resting, theirs, playing = Changes(), Changes(), Changes()
        for seed in islice(seeds, ROUNDS):
            resting.add(browser, f"{ours.url}/?{query}&seed={seed}", label, stops, at_rest=True)
            theirs.add(browser, f"{baseline.url}/?{query}&seed={seed}", label, stops, at_rest=True)
        playing.add(browser, f"{ours.url}/?{query}&seed={next(seeds)}", label, stops, at_rest=False)
        (seconds, rate, sent), (their_seconds, their_rate, their_sent) = resting.summary(), theirs.summary()
        rows.append(
            [
                f"{name}: {label.lower()}",
                f"{duration(seconds)} / {duration(their_seconds)}",
                against_target(their_seconds / seconds, 2.5),
                duration(median(playing.times)),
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
