"""An upload's choices, and links that bring them back."""

import json
import re
from pathlib import Path

import pytest

from playground import tables
from playground.cli import main
from playground.errors import InputError
from playground.export import experiment_file
from playground.export.formats import Order
from playground.settings import links
from playground.workspace import exports, receiving
from playground.workspace.events import handle
from playground.workspace.files import File
from playground.workspace.preview import preview
from playground.workspace.session import Session

OLD_LINKS = json.loads((Path(__file__).parents[1] / "samples/tables-v1.json").read_text(encoding="utf-8"))


def plants(rows=60, name="plants.csv", first=0):
    lines = (f"{i};{i % 7},5;{i * i % 11};{i % 4};{'abc'[i % 3]}" for i in range(first, first + rows))
    return File(name, "\n".join(["id;height;width;plot;species", *lines]).encode())


def uploaded(file, session=None):
    session = session or Session()
    receiving.receive(session, file)
    return session


def trained(session):
    receiving.train(session, session.uploads[0])
    assert not session.messages
    return session.board.experiment


def following(link):
    session = Session()
    session.open(links.decode(link))
    return session


@pytest.fixture
def chosen():
    """A visitor who has made every kind of choice, and pinned a run on other columns."""
    session = uploaded(plants())
    upload = session.uploads[0]
    upload.choose(features=("width",))
    trained(session)
    handle(session, {"type": "pin"})
    upload.set_option("separator", ";")
    upload.set_option("decimal", ",")
    upload.set_kind("plot", "category")
    upload.choose(features=("plot", "height"), classes=("a", "c"))
    upload.set_test_file(plants(12, "later.csv", 100))
    trained(session)
    session.change({"l2": 0.1})
    return session


@pytest.mark.parametrize(("rows", "share"), [(39, 0), (40, 0.25)])
def test_the_page_holds_rows_out_when_there_are_enough(rows, share):
    session = uploaded(plants(rows))
    assert (trained(session)["test"], session.board.experiment["optimizer"]) == (share, "newton")
    session.reset()
    assert session.board.experiment["test"] == share


def test_a_link_and_its_files_restore_everything(chosen):
    assert not any(name in chosen.link for name in ("height", "plot", "species"))
    other = following(chosen.link)
    assert (other.awaited_file, other.has_run, other.link) == ("plants.csv", False, chosen.link)
    uploaded(plants(name="renamed.csv"), other)
    assert "needs the test file 'later.csv'" in other.upload_notice
    receiving.receive_test_file(other, other.uploads[0], plants(12, "later.csv", 100))
    assert other.link.replace("renamed", "plants") == chosen.link
    assert (other.uploads[0].recipe, len(other.board.pins)) == (chosen.uploads[0].recipe, 1)


def test_the_same_link_reads_files_on_disk(chosen, tmp_path):
    for file in chosen.uploads[0].file, chosen.uploads[0].test_file, plants(61, "more.csv"):
        (tmp_path / file.name).write_bytes(file.content)
    link, test = links.read_query(chosen.link), tmp_path / "later.csv"
    assert tables.load_linked(tmp_path / "plants.csv", link, test).digest == link["digest"]
    handle(chosen, {"type": "unpin", "value": "all"})
    assert main(["fit", str(tmp_path / "plants.csv"), "--test-file", str(test), "--link", chosen.link]) == 0
    with pytest.raises(InputError, match="needs the test file"):
        tables.load_linked(tmp_path / "plants.csv", link)
    with pytest.raises(InputError, match=r"more\.csv is not the data"):
        tables.load_linked(tmp_path / "more.csv", link, test)


@pytest.mark.parametrize("file", [plants(61), File("other.csv", b"x,y\n1,a\n2,b\n")])
def test_a_different_file_is_named_as_different_and_can_still_be_used(file):
    session = uploaded(plants())
    session.uploads[0].choose(features=("width",))
    trained(session)
    other = uploaded(file, following(session.link))
    assert f"'{file.name}' differs" in other.upload_notice
    assert other.awaited
    assert trained(other).dataset.name == file.name


def test_a_refused_choice_keeps_the_file_and_the_run():
    session = uploaded(plants())
    before, upload = trained(session), session.uploads[0]
    upload.choose(classes=("a",))
    assert "two classes" in upload.fault
    upload.choose(classes=("a", "b"))
    assert (upload.fault, session.board.experiment) == ("", before)
    upload.set_option("encoding", "utf_16")
    assert upload.fault
    upload.set_option("encoding", None)
    assert upload.experiment.dataset.digest == before.dataset.digest


def test_emptying_the_target_menu_changes_nothing():
    upload = uploaded(plants()).uploads[0]
    upload.set_target("height")
    upload.choose(features=("species",))
    upload.set_target(None)
    assert (upload.target, upload.features, upload.fault) == ("height", ["species"], "")


def test_only_datasets_in_use_are_kept():
    session = Session()
    for rows in range(20, 30):
        trained(uploaded(plants(rows), session))
    assert len(session.data) == 2  # the one on the board, and the one that it replaced


def test_a_numbered_class_found_only_in_the_test_file_is_left_out_but_a_new_value_is_not():
    upload = uploaded(File("a.csv", b"x,y\n1,0\n2,1\n3,0\n4,1\n")).uploads[0]
    upload.set_test_file(File("b.csv", b"x,y\n1,0\n2,7\n"))
    assert "1 test row of a class that never occurs" in upload.experiment.dataset.notes[-1]
    upload.set_task("regression")
    assert upload.experiment.dataset.held_out == 2


def test_an_experiment_file_opens_with_its_data(chosen):
    other = uploaded(File("run.json", experiment_file.write(chosen.board)))
    assert (other.board.query, len(other.data)) == (chosen.board.query, 2)
    uploaded(File("run.json", b"{"), other)
    assert "not valid JSON" in other.upload_notice
    assert other.board.query == chosen.board.query


def test_the_preview_says_what_each_column_holds_and_costs():
    rows = "1.5,,red,,a", "2,,blue,7,b", "3,5,,8,a", "4,6,red,,b", "80,7,red,9,a", "6,,red,9,c"
    upload = uploaded(File("t.csv", "\n".join(["x,age,colour,spare,y", *rows]).encode())).uploads[0]
    upload.choose(features=("x", "age", "colour"), classes=("a", "b"))
    heads = re.findall("<th scope.*?</th>", preview(upload, upload.table))
    assert [re.findall("<small.*?>(.*?)<", head) for head in heads[:4]] == [
        ["number, feature", "1.5 to 80", "no gaps"],
        ["number, feature", "5 to 7", "3 gaps, costs 2 rows"],
        ["category, feature", "blue, red", "1 gap, costs 1 row"],
        ["number, unused", "7 to 9", "2 gaps, would cost 1 row"],
    ]


def test_a_faulty_column_is_offered_with_its_mend():
    upload = uploaded(File("t.csv", plants().content.replace(b"\n9;2,5", b"\n9;tall"))).uploads[0]
    assert (upload.column.name, upload.switches(upload.column)) == ("height", {"words_as_gaps": False})
    upload.set_switch("height", "words_as_gaps", True)
    assert (len(upload.experiment.dataset.y), upload.switches(upload.column)) == (59, {"words_as_gaps": True})


def test_mends_come_back_with_the_link_and_a_refused_name_changes_nothing():
    session = uploaded(plants())
    upload = session.uploads[0]
    receiving.rename(session, upload, "height", "cm")
    receiving.rename(session, upload, "width", "CM")
    assert "cannot be renamed" in session.upload_notice
    upload.choose(keep_rows="cm > 1", train_rows="id < 30")
    dataset = trained(session).dataset
    assert (dataset.features, dataset.held_out) == (("cm", "width", "plot"), 26)
    assert uploaded(plants(), following(session.link)).link == session.link


def test_a_test_file_with_no_target_is_predicted():
    session = uploaded(plants())
    new = File("new.csv", b"id,plot,width,height\n70,1,3,2.5\n71,2,4,1.5\n")
    receiving.receive_test_file(session, session.uploads[0], new)
    assert not trained(session).dataset.held_out and "new.csv" not in session.link
    made = exports.formats(session)["new-predictions"].make(Order(session.board)).decode("utf-8-sig")
    assert made.startswith("id,plot,width,height,predicted,P(a),P(b),P(c)\r\n70,1,3,2.5,")
    session.change({"dataset": "xor"})
    assert "new-predictions" not in exports.formats(session)


@pytest.mark.parametrize("sample", OLD_LINKS.values(), ids=OLD_LINKS)
def test_a_link_from_the_first_release_opens_and_so_does_the_link_that_follows_it(sample):
    file, link = File("t.csv", sample["text"].encode()), sample["link"]
    for _ in range(2):
        session = uploaded(file, following(link))
        assert session.board.experiment.dataset.digest in sample["link"]
        assert session.uploads[0].experiment.dataset.digest in sample["link"]
        link = session.link
