"""All that these tests know of our pages. Any host of the player can be driven with it."""

from urllib.parse import urlsplit

PLAYER, DECISION = "[data-testid=player]", "[data-panel=decision]"
# The share of the decision plot that its canvases have painted.
PAINTED = """return Math.max(0, ...[...document.querySelectorAll(`${arguments[0]} canvas`)].map((canvas) => {
    const copy = Object.assign(document.createElement("canvas"), { width: 20, height: 20 }).getContext("2d");
    copy.drawImage(canvas, 0, 0, 20, 20);
    return copy.getImageData(0, 0, 20, 20).data.filter((value, i) => i % 4 === 3 && value).length / 400;
}));"""


def state(window, name, of=PLAYER):
    return window.run("return document.querySelector(arguments[0])?.dataset[arguments[1]]", of, name) or ""


def address(window):
    return urlsplit(window.run("return location.href")).query


def showing(window, *fields):
    """Waits until the run on screen has each `name=value`."""
    window.until(lambda: {*fields} <= {*state(window, "run").split("&")}, f"the run lacks {fields}")


def assert_plays(window):
    """The picture is painted, and moves when Play is pressed."""
    window.press("Step back")  # which pauses, however far the opening play has got
    window.find("button", "Play")
    frame = state(window, "frame")
    window.press("Play")
    window.until(lambda: state(window, "frame") != frame, "the picture stands still")
    assert window.run(PAINTED, DECISION) > 0.3


def assert_fits(window, selector=PLAYER):
    box, (width, height) = window.box(selector), window.run("return [innerWidth, innerHeight]")
    assert min(box["left"], box["top"], width - box["right"], height - box["bottom"]) >= -1, box


def assert_sets_formulas(window):
    """In a step that has a fraction. Without MathML, its two parts would stand side by side."""
    window.press("Explain")
    above, below = (window.box(f".course-formula mfrac > :{part}-child") for part in ("first", "last"))
    assert above["bottom"] <= below["top"]
    assert_fits(window, ".course-formula math")


def pick_from_gallery(window, name):
    showing(window, "v=1")  # WebKit loses a click that is made while the page is still arriving
    window.press("More datasets, or your own")
    window.press(name)


def upload(window, path):
    pick_from_gallery(window, "Upload")
    window.give_file("[role=dialog] input[type=file]", path)
    window.press("Train on this")
