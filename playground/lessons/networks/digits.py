"""The whole course on real handwriting: means, weights, mistakes, and a network."""

import numpy as np

from playground.analysis.sweep import error
from playground.basics.wording import counted
from playground.lessons.exhibit import Exhibit, Settings, look
from playground.lessons.lesson import Challenge, Control, Lesson, Step
from playground.lessons.networks import derivations
from playground.lessons.readings import interval_of
from playground.losses import cross_entropy
from playground.models.linear_scores import LinearScores
from playground.numerics.probability import softmax
from playground.scenes.images import example_images

MODELS: dict[str, Settings] = {
    "naive-bayes": {"model": "naive-bayes"},
    "separate": {"model": "gaussian", "covariance": "separate"},
    "softmax": {"model": "logistic", "optimizer": "gd", "lr": 0.5, "steps": 200},
    "network": {"model": "network", "hidden": (16,), "optimizer": "adam", "lr": 0.03, "steps": 200},
}
NAMES = {"naive-bayes": "Naive Bayes", "separate": "Gaussians", "softmax": "Softmax", "network": "Network"}


def _judged(seen: Exhibit, name: str) -> Exhibit:
    run = seen.run
    train, test = 1 - error(run.train), 1 - error(run.test)
    return seen.saying(
        f"{name}: {train:.1%} of the {run.train.rows:,} training images are right, and {test:.1%} of the "
        f"test images {interval_of(test, run)}.",
        train=train,
        test=test,
    )


def learned(model: str, test: float = 0.25, seed: int = 0) -> Exhibit:
    """What a model keeps about each pixel, above one image of each digit."""
    seen = look("train", {"dataset": "digits", "test": test, "seed": seed, **MODELS[model]})
    seen = seen.adding(example_images(seen.run, "examples")).arranged("images", "examples")
    return _judged(seen.still() if seen.run.experiment.model.has_densities else seen, NAMES[model])


def examples_first(model: str) -> Exhibit:
    if model != "none":
        return learned(model)
    seen = learned("naive-bayes").arranged("examples")
    return seen.saying(f"The data has {len(seen.run.split.y):,} images. These are ten of them.")


def mistakes(steps: int, seed: int = 0) -> Exhibit:
    settings = {"dataset": "digits", "seed": seed, **MODELS["softmax"], "steps": steps}
    seen = look("judge", settings, plot="mistakes").still()
    rows = seen.run.split.test
    assert rows
    wrong = rows.y[seen.run.scores(rows.X).argmax(axis=1) != rows.y]
    counts = np.bincount(wrong, minlength=10).tolist()
    return seen.arranged("decision confusion").saying(
        f"{len(wrong)} of the {len(rows)} test images are wrong. The digit 0 has "
        f"{counted(counts[0], 'mistake')}, the digit 6 has {counts[6]}, and the digit 8 has {counts[8]}.",
        **{str(digit): count for digit, count in enumerate(counts)},
    )


def _choice(*models: str) -> Control:
    return Control("model", "Model", {model: NAMES.get(model, "None") for model in models}, models[0])


LESSON = Lesson(
    "digits",
    "Handwritten digits",
    "The same methods, on real images.",
    [
        Step(
            title="An image is a row of numbers",
            question="Each image has 8 × 8 pixels. The ink in each pixel is one feature. Naive Bayes looks "
            "at each pixel separately. How many test images will it get right?",
            guesses=["About 10%", "About 50%", "About 90%"],
            answer="About 90%",
            show=examples_first,
            controls=[_choice("none", "naive-bayes")],
            trial={"model": "naive-bayes"},
            why="It learns how much ink each digit usually has in each pixel. The class means look like the "
            "digits. One pixel gives little information, but 64 pixels together give enough.",
            formula=r"P(k \mid x) \propto P(k) \prod_j p(x_j \mid k)",
            symbols=r"The posterior of digit $k$ is proportional ($\propto$) to its prior $P(k)$ times the "
            r"product ($\prod_j$) of the likelihoods $p$ of the pixels $x_j$.",
        ),
        Step(
            title="The weights are images",
            question="Softmax has 64 weights for each digit, one for each pixel. So we can draw them as an "
            "image. For the digit 0, the weights in the centre will be…",
            guesses=["Positive", "Near zero", "Negative"],
            answer="Negative",
            show=learned,
            controls=[_choice("naive-bayes", "softmax")],
            trial={"model": "softmax"},
            why="A 0 has almost no ink in its centre, and other digits have more. So ink there lowers the "
            "score of 0. A mean shows what a digit looks like. Its weights show how it differs from others.",
            formula=r"w_k \leftarrow w_k + \eta \, (y_k - p_k) \, x",
            symbols=r"$w_k$: the weights of digit $k$. $p_k$: its probability. $y_k$: 1 if image $x$ shows "
            r"that digit, and 0 if not. $\eta$: the learning rate.",
            derivation=derivations.SOFTMAX_GRADIENT,
        ),
        Step(
            title="Look at the mistakes",
            question="These are softmax's mistakes after one step. The table is the *confusion matrix*: it "
            "counts each pair of actual and predicted digit. After 200 steps, which of these digits will "
            "have the most mistakes?",
            guesses=["0", "6", "8"],
            answer="8",
            show=mistakes,
            controls=[Control("steps", "Steps", (1, 5, 20, 200), 1)],
            trial={"steps": 200},
            why="An 8 has ink in many of the same pixels as other digits. A narrow 8 looks like a 1. "
            "Accuracy alone does not show this, so always look at the mistakes.",
            formula=r"\text{recall of 8} = \frac{\text{8s predicted as 8}}{\text{all 8s}}",
        ),
        Step(
            title="Is a network better?",
            question="Now train a network with 16 hidden units. Each unit learns its own image of weights. "
            "Compared with softmax, its test accuracy will be…",
            guesses=["Much lower", "About the same", "Almost 100%"],
            answer="About the same",
            show=learned,
            controls=[_choice("softmax", "network")],
            trial={"model": "network"},
            why="With 64 features, linear boundaries already separate these digits well. The two intervals "
            "overlap, and another split of the data can change which model is better. Try a simple model "
            "first.",
            formula=r"\text{interval} \approx a \, \pm \, 2 \sqrt{\frac{a (1 - a)}{N}}",
            symbols="$a$ is the accuracy on $N$ test images.",
        ),
    ],
    Challenge(
        task="Now there are only about 18 training images of each digit. Choose a model that gets at least "
        "90% of the test images right.",
        show=lambda model: learned(model, test=0.9),
        controls=[_choice("separate", "naive-bayes", "softmax", "network")],
        is_met=lambda facts: facts["test"] >= 0.9,
        solution={"model": "softmax"},
        hint="Each Gaussian here has its own covariance: 2,080 numbers from 18 images. Naive Bayes has few "
        "numbers, but neighbouring pixels are not independent.",
        moral="With few rows, a model needs few numbers to learn, and no false assumption. In real work, "
        "make this choice by cross-validation.",
    ),
    "The steps are the same for 64 features as for two. Choose a model and a cost, train, test on new rows, "
    "and look at the mistakes.",
    [softmax, cross_entropy.slope, LinearScores.backward],
)
