"""One random stream a purpose, so that changing one setting moves nothing else."""

from typing import Literal, get_args

import numpy as np

Purpose = Literal["data", "split", "label noise", "start", "batches", "drawing", "fresh"]


def stream(seed: int, purpose: Purpose) -> np.random.Generator:
    return np.random.default_rng([seed, get_args(Purpose).index(purpose)])
