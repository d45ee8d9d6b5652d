"""The built-in datasets, in the order the page shows them."""

from playground.datasets import (
    blobs,
    circles,
    combat_power,
    digits,
    drawn,
    far_cloud,
    hill,
    imbalanced,
    linear,
    moons,
    noisy_line,
    noisy_wave,
    one_vs_twelve,
    penguins,
    six_points,
    spirals,
    tumours,
    xor,
    xor_corners,
)

DATASETS = {
    source.name: source
    for source in (
        linear.SOURCE,
        xor.SOURCE,
        imbalanced.SOURCE,
        one_vs_twelve.SOURCE,
        penguins.SOURCE,
        digits.SOURCE,
        circles.SOURCE,
        moons.SOURCE,
        spirals.SOURCE,
        blobs.SOURCE,
        far_cloud.SOURCE,
        xor_corners.SOURCE,
        six_points.SOURCE,
        tumours.SOURCE,
        combat_power.SOURCE,
        noisy_line.SOURCE,
        noisy_wave.SOURCE,
        hill.SOURCE,
        drawn.SOURCE,
        drawn.CURVE,
    )
}
