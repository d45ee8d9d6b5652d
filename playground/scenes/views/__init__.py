"""The ways of looking at a run, in the order the page shows them. Only the open one is computed."""

from playground.scenes.views import (
    compare,
    hand,
    inside,
    judge,
    landscape,
    point,
    resample,
    step,
    sweep,
    train,
)

VIEWS = {
    view.name: view
    for view in (
        train.VIEW,
        compare.VIEW,
        landscape.VIEW,
        inside.VIEW,
        point.VIEW,
        step.VIEW,
        hand.VIEW,
        judge.VIEW,
        sweep.VIEW,
        resample.VIEW,
    )
}
