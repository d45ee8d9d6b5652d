"""Ten classes of 64 features: from the click on a model to its picture, and the playback."""

from statistics import median

from benchmarks.browsing import Tab, chromium
from benchmarks.measure import duration, print_table
from tests.servers import Server

ROUNDS = 3
CLICKS = (("Logistic", "naive-bayes"), ("Naive Bayes", "logistic"), ("Gaussian generative", "logistic"))


def main() -> None:
    rows = []
    with chromium() as browser, Server() as server:
        for case, (label, before) in enumerate(CLICKS):
            times, rates, sent = [], [], []
            for seed in range(case * ROUNDS, (case + 1) * ROUNDS):  # so that no cache answers
                tab = Tab(browser, f"{server.url}/?dataset=digits&model={before}&seed={seed}")
                tab.bytes_received = 0
                times.append(tab.pick("Model", label))
                sent.append(tab.bytes_received)
                rates.append(tab.frame_rate())
                tab.page.close()
            rows.append(
                [label, duration(median(times)), f"{median(rates):.0f}", f"{median(sent) / 1000:,.0f}"]
            )
    header = ["Model", "To picture", "Frames a second", "KB sent"]
    print_table("Digits (targets: 1 s, and 60 frames a second)", header, rows)


if __name__ == "__main__":
    main()
