"""Making the Hessian and dividing by it, against NumPy."""

import numpy as np
import pytest

from playground.losses import cross_entropy
from playground.numerics.products import FEW_PRODUCTS, linear_hessian
from playground.numerics.solving import damped_solver, flat_directions, solve


def bowl(curvatures, seed):
    rng = np.random.default_rng(seed)
    directions = np.linalg.qr(rng.normal(size=(len(curvatures),) * 2))[0]
    return directions * curvatures @ directions.T, rng.normal(size=len(curvatures))


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize("damping", [0, 0.1])
@pytest.mark.parametrize("least", [0.1, 1e-5, 1e-7, 1e-10, 0])
def test_a_step_divides_by_each_curvature_and_leaves_flat_directions_alone(least, damping, seed):
    matrix, g = bowl(np.array([0.9, 0.3, 0.2, least]), seed)
    assert flat_directions(matrix, 1e-13) == (least < 1e-5)
    expected = np.linalg.pinv(matrix + damping * np.eye(4), rtol=1e-13, hermitian=True) @ g
    assert damped_solver(matrix, g, 1e-13)(damping) == pytest.approx(expected, rel=1e-4)


def test_a_step_heads_downhill_where_the_ground_curves_down():
    assert solve(np.diag([0.5, -0.25]), np.ones(2), 1e-13) == pytest.approx([2, 4])


@pytest.mark.parametrize("rows", [20, FEW_PRODUCTS])
@pytest.mark.parametrize("outputs", [1, 3, 4])
def test_short_and_tall_tables_follow_the_same_formula(outputs, rows):
    rng = np.random.default_rng(0)
    X, curvature = rng.normal(size=(rows, 5)), cross_entropy.curvature(rng.normal(size=(rows, outputs)), None)
    expected = np.einsum("ikm,ia,ib->kamb", curvature, X, X).reshape(5 * outputs, -1)
    assert linear_hessian(X, curvature, softmax=True) == pytest.approx(expected)
