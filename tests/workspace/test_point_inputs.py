"""Point on a table: an input for each feature, or a row, and a link that holds no cell."""

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

from playground import Dataset
from playground.scenes.layers import Markers
from playground.scenes.probe import probe
from playground.settings import links
from tests.views.reading import layers, panel, printed, sentences, values
from tests.workspace.using import on_page, reloaded, send, use, visitor

rng = np.random.default_rng(0)
SEX, NUMBERS = rng.choice(["female", "male"], 80), rng.uniform(11, 99, (80, 3)).round(3)
LIVED = (SEX == "female") + NUMBERS[:, 0] / 50 + rng.normal(size=80) > 1.5
DATA = Dataset(np.column_stack([SEX, NUMBERS.astype(object)]), LIVED, ["sex", "age", "fare", "weight"])


def at_point(more=""):
    return visitor(f"dataset=own&digest={DATA.digest}&view=point{more}", [DATA])


def chosen(session):
    return probe(session.board.experiment, session.board.options).x.tolist()


def test_a_typed_passenger_gets_the_probability_of_scikit_learn():
    session = at_point()
    assert [label for _, label in on_page(session)["menu-cell0"]["options"]] == ["female", "male"]
    for key, value in {"menu-cell0": "0", "number-cell1": 30, "number-cell2": 15, "number-cell3": 60}.items():
        use(session, key, value)
    worked = panel(reloaded(session).board.scene(), "worked")
    assert worked.title == "At sex = female, age = 30, fare = 15, weight = 60"
    theirs = LogisticRegression(alpha=0, tol=1e-10, max_iter=1000).fit(DATA.X, LIVED)
    [line] = [text for text in sentences(worked) if text.startswith("P(True)")]
    assert values(line)[-1] == printed(theirs.predict_proba([[0, 30, 15, 60]])[0, 1])


def test_a_link_holds_the_rows_number_and_what_was_typed_and_no_cell():
    session = use(use(at_point(), "number-row", 17), "number-cell2", 15)
    assert chosen(reloaded(session)) == [*DATA.X[16, :2], 15, DATA.X[16, 3]]
    assert on_page(session)["number-cell1"]["value"] == DATA.X[16, 1]
    fields = links.decode(session.link)
    assert (fields["row"], fields["point"]) == ("17", ",,15,")
    send(use(session, "segments-plot", "slice"), "click", x=40.04, y=50.04)
    assert links.decode(session.link)["point"] == ",40,50,"
    assert not any(f"{cell:g}" in session.link for cell in NUMBERS.flat) and "male" not in session.link


def test_another_row_replaces_what_was_typed_and_other_axes_do_not():
    session = use(use(at_point("&plot=slice"), "number-cell1", 30), "segments-across", "4")
    assert chosen(session)[1] == 30
    assert chosen(use(session, "number-row", 5)) == DATA.X[4].tolist()
    assert chosen(use(use(session, "view", "train"), "view", "point")) == DATA.X[4].tolist()
    assert "row must be a whole number from 0 to 80" in use(session, "number-row", 81).messages[0]


def test_two_coordinates_are_a_place_on_the_slice_through_the_typical_row():
    session = at_point("&across=2&up=3&point=30,15")
    commonest, median = np.mean(SEX == "male") > 0.5, np.sort(NUMBERS[:, 2])[39]
    assert chosen(session) == [commonest, 30, 15, median]
    assert chosen(use(session, "number-cell1", 31)) == [commonest, 31, 15, median]


@pytest.mark.parametrize("frame", [1, -1])
def test_a_click_takes_the_row_that_is_there_in_that_frame(frame):
    session = at_point("&test=0.25")
    rows = [each for each in layers(panel(session.board.scene(), "decision"), Markers) if each.role == "test"]
    x, y = rows[1].points[frame, 2].tolist()
    send(session, "click", x=x, y=y, frame=frame)
    test = session.board.experiment.split.test
    assert chosen(session) == test.X[test.y == 1][2].tolist()
