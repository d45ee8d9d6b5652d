"""The models, in the order the page shows them."""

from playground.models import gaussian, least_squares, logistic, naive_bayes, network, perceptron, svm
from playground.models.model import Model

MODELS: dict[str, Model] = {
    model.name: model
    for model in (
        logistic.MODEL,
        gaussian.MODEL,
        naive_bayes.MODEL,
        network.MODEL,
        svm.MODEL,
        perceptron.MODEL,
        least_squares.MODEL,
    )
}
