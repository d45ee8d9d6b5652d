"""The optimisers, in the order the page shows them."""

from playground.optimizers import adam, exact, gd, momentum, newton, sgd

OPTIMIZERS = {
    optimizer.name: optimizer
    for optimizer in (
        gd.OPTIMIZER,
        sgd.OPTIMIZER,
        newton.OPTIMIZER,
        momentum.OPTIMIZER,
        adam.OPTIMIZER,
        exact.OPTIMIZER,
    )
}
