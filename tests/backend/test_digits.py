import numpy as np
import pytest
from sklearn.datasets import load_digits

from playground import Dataset, Experiment, InputError


def test_the_digits_are_the_published_ones():
    ours, theirs = Experiment({"dataset": "digits"}).dataset, load_digits()
    assert np.array_equal(ours.X.reshape(-1, *ours.image), theirs.images)
    assert np.array_equal(ours.y.astype(int), theirs.target)


def test_an_image_must_have_a_pixel_for_each_column():
    with pytest.raises(InputError, match="not an image of 2 by 2"):
        Dataset(np.eye(3), [0, 1, 0], image=(2, 2))
