"""Bayes' rule over a few possible causes."""

from playground.arrays import Vector


def posterior(priors: Vector, likelihoods: Vector) -> Vector:
    """P(cause | evidence): each prior times its likelihood, as a share of their sum."""
    joint = priors * likelihoods
    return joint / joint.sum()
