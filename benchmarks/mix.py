"""The experiments that the page and the class are measured on."""

from typing import NamedTuple


class Change(NamedTuple):
    name: str
    link: str
    setting: str  # that of the slider which is moved

    @property
    def slider(self) -> str:
        return {"lr": "Learning rate", "noise": "Noise"}[self.setting]


FIVE_METHODS = (
    Change("GD", "dataset=linear", "lr"),
    Change("SGD", "optimizer=sgd", "lr"),
    Change("Newton", "optimizer=newton", "noise"),
    Change("Gaussian generative", "model=gaussian", "noise"),
    Change("Naive Bayes", "model=naive-bayes", "noise"),
)
CURVED = (
    Change("GD on XOR at degree 2", "dataset=xor&degree=2", "lr"),
    Change("SGD on XOR at degree 2", "dataset=xor&degree=2&optimizer=sgd", "lr"),
)
MIX = (
    *FIVE_METHODS,
    *CURVED,
    Change("GD on XOR, with advice", "dataset=xor", "noise"),
    Change("A network on the moons", "dataset=moons&model=network", "noise"),
)
