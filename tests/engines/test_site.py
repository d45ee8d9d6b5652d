"""The exported site: its worker, its offline copy and its exercises."""

import inspect
import json

from selenium.webdriver.support.wait import WebDriverWait

from playground.exercises import EXERCISES
from tests.engines import moves
from tests.engines.moves import showing
from tests.exercise_link import EXERCISE
from tests.samples import version_1

PAD = "[role=application]"
IS_READY = "return Boolean(document.querySelector('[data-python=ready]'))"


def says(window, selector, words):
    return window.until(
        lambda: words in (text := window.find(selector).get_property("textContent")) and text, words
    )


def wait_for_python(window):
    """On a busy computer, loading takes far longer than any other step."""
    WebDriverWait(window.driver, 180).until(lambda _: window.run(IS_READY), "Python did not load")


def run_code(window, code):
    replace = """const editor = CodeMirror.EditorView.findFromDOM(arguments[0]);
        editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert: arguments[1] } });"""
    window.run(replace, window.find(".cm-editor"), code)
    window.press("Run")


def test_it_plays_changes_cancels_draws_and_works_offline(window, site):
    window.open(site.url)
    moves.assert_plays(window)
    moves.assert_fits(window)
    window.press("Newton")
    wait_for_python(window)
    showing(window, "optimizer=newton")
    window.press("Can a network learn a spiral?")
    window.press("More views")
    window.press("Sweep")
    says(window, ".site-progress", "Sweeping")
    window.press("Cancel")
    window.find("button", "Try again")
    window.until(lambda: window.run("return Boolean(navigator.serviceWorker.controller)"), "nothing was kept")
    site.is_down = True
    window.open(f"{site.url}?dataset=xor")
    wait_for_python(window)
    moves.pick_from_gallery(window, "Draw")
    window.stroke(PAD, (0.3, 0.5))
    window.until(lambda: moves.state(window, "points", PAD) == "1" and "points=" in moves.address(window))


def test_an_exercise_runs_and_the_format_1_samples_give_their_numbers(window, site):
    window.open(f"{site.url}?{EXERCISE}")
    wait_for_python(window)
    run_code(window, "print('begun')\nwhile True: pass")
    says(window, ".exercise-printed", "begun")
    window.press("Stop")
    wait_for_python(window)
    run_code(window, EXERCISES["gradient"].solution)
    says(window, ".exercise-verdict", "Passed.")
    says(window, "[data-panel=run1]", "GD with your gradient")
    # The playground's own worker has the same Python and the same package.
    program, sources = (
        inspect.getsource(version_1.opened),
        list(map(version_1.source, version_1.SAMPLES.values())),
    )
    run_code(window, f"{program}import json\nprint(json.dumps(list(map(opened, {sources!r}))), 'END')")
    found = json.loads(says(window, ".exercise-printed", "END").partition("END")[0])
    for sample, results in zip(version_1.SAMPLES.values(), found, strict=True):
        version_1.assert_as_saved(sample, results)
