"""The course, in the order it is taught. A lesson is one file and one line here."""

from playground.lessons.generative import (
    bayes,
    bayes_to_sigmoid,
    gaussian,
    generative_or_discriminative,
    imbalance,
    one_vs_twelve,
)
from playground.lessons.logistic import (
    boundary,
    gradient,
    likelihood,
    line_for_classes,
    losses,
    optimisers,
    sigmoid,
)
from playground.lessons.networks import backpropagation, digits, network, softmax, xor
from playground.lessons.regression import (
    bias_variance,
    cross_validation,
    learning_rate,
    line,
    overfitting,
    regularisation,
)

PARTS = {
    "Regression": (
        line.LESSON,
        learning_rate.LESSON,
        overfitting.LESSON,
        regularisation.LESSON,
        bias_variance.LESSON,
        cross_validation.LESSON,
    ),
    "Logistic regression": (
        line_for_classes.LESSON,
        sigmoid.LESSON,
        boundary.LESSON,
        likelihood.LESSON,
        gradient.LESSON,
        losses.LESSON,
        optimisers.LESSON,
    ),
    "Generative models": (
        bayes.LESSON,
        gaussian.LESSON,
        bayes_to_sigmoid.LESSON,
        generative_or_discriminative.LESSON,
        one_vs_twelve.LESSON,
        imbalance.LESSON,
    ),
    "Towards networks": (
        softmax.LESSON,
        xor.LESSON,
        network.LESSON,
        backpropagation.LESSON,
        digits.LESSON,
    ),
}
LESSONS = {lesson.name: lesson for part in PARTS.values() for lesson in part}
BUILT_IN = dict(LESSONS)  # a course folder changes the two above, and never this
