"""`python -m benchmarks [PART ...]`: measure, side by side, on a machine that is doing nothing else."""

import argparse
import importlib

PARTS = (
    "fitting",
    "own_code",
    "notebook",
    "digits",
    "page",
    "dragging",
    "site",
    "playback",
    "features",
    "cost",
    "classroom",
    "strain",
)

parser = argparse.ArgumentParser(prog="python -m benchmarks")
parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; default: all")
for part in parser.parse_args().parts or PARTS:
    if part not in PARTS:
        parser.error(f"there is no part '{part}'")
    importlib.import_module(f"benchmarks.{part}").main()
