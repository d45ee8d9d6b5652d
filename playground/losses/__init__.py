"""How wrong a score is, with the derivatives that training needs."""

from playground.losses import cross_entropy, hinge, perceptron, squared, squared_sigmoid

LOSSES = {
    loss.name: loss
    for loss in (cross_entropy.LOSS, squared_sigmoid.LOSS, squared.LOSS, hinge.LOSS, perceptron.LOSS)
}
