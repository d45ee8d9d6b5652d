"""No link, title or log holds a cell of a visitor's file, or the name of a column."""

import re

import pytest

from playground.export import naming
from playground.scenes.views import VIEWS
from playground.settings import links
from playground.workspace.screen import refresh
from tests.workspace.using import on_page, reloaded, send, table, use, with_file


def words_in(text):
    return set(re.findall(r"[a-z]\w*|\d+\.?\d*", text.lower()))


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize(("columns", "transform"), [(1, "polynomial"), (2, "anchors"), (3, "polynomial")])
def test_no_view_gives_a_cell_away(view, columns, transform, capfd, caplog):
    text = table(columns)
    session, cells = with_file(text), words_in(text)

    def check():
        assert not session.messages or session.undo
        fields = links.decode(session.link)
        said = [*fields.values(), *(str(links.decode(value)) for value in fields.values())]
        said += [naming.title(session.board), naming.file_stem(session.board.experiment), caplog.text]
        assert not cells & words_in(" ".join([*said, *capfd.readouterr()]))
        assert reloaded(session).board.options == session.board.options

    send(session, "change", settings={"transform": transform, "optimizer": "gd", "steps": 2, "test": 0.2})
    use(use(use(session, "view", "compare"), "pin"), "slider-l2", "0.1")
    send(session, "change", settings={"view": view} | ({"seeds": 1} if view == "sweep" else {}))
    assert session.board.view.name == view
    refresh(session)
    check()
    if "from-here" in on_page(session):
        use(session, "from-here")
        check()
    row = session.board.experiment.split.train.X[3]
    send(session, "click", x=row[0] + 0.5, y=row[min(1, columns - 1)] + 0.5)
    assert not {*row} & {*session.board.options.get("point", ())}, "a click must not land on a row"
    if view != "point":  # where the hand chose the numbers
        check()
    send(session, "change", settings={"seed": 3})
    use(session, "reset")
    if view != "point":
        check()


def test_what_the_visitor_types_is_kept():
    session = use(use(with_file(table()), "view", "point"), "number-cell1", 40)
    assert reloaded(session).board.options["point"] == ("", 40)
