"""From scores to probabilities, without overflow however large the scores are."""

import numpy as np

from playground.arrays import Array


def sigmoid[Scores: (Array, float)](z: Scores) -> Scores:
    """1 / (1 + exp(-z)). Below -700 the result is 0 to 300 places, and exp would soon overflow."""
    return 1.0 / (1.0 + np.exp(np.minimum(-z, 700.0)))


def log_softmax(scores: Array) -> Array:
    """log(exp(z_k) / sum_c exp(z_c)) along the last axis. Subtracting the top score changes nothing."""
    shifted = scores - scores.max(axis=-1, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True))


def softmax(scores: Array) -> Array:
    """exp(z_k) / sum_c exp(z_c) along the last axis."""
    powers = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return powers / powers.sum(axis=-1, keepdims=True)


def class_probabilities(scores: Array) -> Array:
    """(..., classes) from one score a class, or from the log odds of the second of two."""
    if scores.shape[-1] == 1:
        return np.concatenate([sigmoid(-scores), sigmoid(scores)], axis=-1)
    return softmax(scores)
