"""Uploading a file, in a real browser."""

import csv
import io
import os
import sys
from urllib.request import urlopen

import openpyxl
import pytest
from playwright.sync_api import expect

from playground import tables
from playground.board import Board
from playground.experiments.experiment import Experiment
from playground.export import experiment_file
from playground.models import MODELS
from playground.scenes.views import VIEWS
from playground.settings.links import read_query
from playground.training.runs import Run
from playground.ui.markdown import WORD_JOINER
from tests.browser.driving import (
    address,
    go_to_end,
    panel,
    pick,
    player,
    press,
    showing,
    views_offered,
    visit,
)

HEADINGS = ["id", "height", "width", "species"]
REPORTS_WRITES = """
import os, sys
def report(event, details):
    if event == "open" and details[2] & (os.O_WRONLY | os.O_RDWR) and details[0] != os.devnull:
        print("WROTE", details[0], flush=True)
sys.addaudithook(report)
from playground.cli import main
main(sys.argv[1:])
"""


def plants(rows=60, names=("fern", "moss", "reed"), headings=HEADINGS):
    body = ([i, i % 3 + i % 7 / 4, i * i % 11, names[i % len(names)]] for i in range(rows))
    return [headings, *body]


def as_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue().encode()


def dialog(page):
    return page.get_by_role("dialog", name="Your own data")


def give(page, name, content, to=".st-key-sources"):
    page.locator(f"{to} input[type=file]").set_input_files({"name": name, "mimeType": "", "buffer": content})


def upload(page, url, name, content):
    visit(page, url)
    pick(page, "Dataset", "Upload")
    give(page, name, content)
    expect(page.get_by_role("button", name="Train on this")).to_be_visible()


def choose(page, label, option):
    dialog(page).get_by_role("combobox", name=label).click()
    page.get_by_role("option", name=option, exact=True).click()


def train(page):
    press(page, "Train on this")
    showing(page, "dataset=own")
    expect(dialog(page)).to_have_count(0)


@pytest.mark.parametrize(("width", "height"), [(390, 844), (760, 480)])
def test_the_train_button_is_in_view_in_a_long_dialog(new_page, app_url, width, height):
    page = new_page(viewport={"width": width, "height": height})
    upload(page, app_url, "plants.csv", as_csv(plants()))
    expect(page.get_by_role("button", name="Train on this")).to_be_in_viewport(ratio=1)
    foot = page.locator(":has(> .st-key-outcome)")
    expect(foot).to_have_css("background-color", "rgb(255, 255, 255)")  # or the rows under it show through


def test_upload_correct_and_train_with_a_test_file(page, app_url):
    content, later = as_csv([*plants(), [60, "", 1, "fern"]], delimiter=";"), as_csv(plants(13))
    upload(page, app_url, "plants.csv", content)
    for words in "61 rows, 4 columns", "'id' (identifier)", "1 row with empty cells in 'height'":
        expect(dialog(page)).to_contain_text(words)
    expect(page.get_by_role("combobox", name="Separator")).to_have_value("semicolon (auto)")
    choose(page, "Column to correct", "width")
    choose(page, "Its kind", "free text")
    expect(dialog(page)).to_contain_text("with 1 feature.")
    give(page, "later.csv", later, to=".st-key-rows")
    expect(dialog(page)).to_contain_text("60 rows and 13 to test on")
    train(page)

    read = tables.read_table(content, "plants.csv"), tables.read_table(later, "later.csv")
    dataset = tables.make_dataset(read[0], "species", ["height"], test=read[1])
    showing(page, f"digest={dataset.digest}")
    go_to_end(page)
    expect(panel(page, "numbers")).to_contain_text(
        f"{Run(Experiment({'dataset': dataset})).test.accuracy:.1%}"
    )


def test_mend_a_table_and_predict_a_file_with_no_target(page, app_url):
    def enter(label, text):
        dialog(page).get_by_role("textbox", name=label).fill(text)
        page.keyboard.press("Enter")

    upload(page, app_url, "plants.csv", as_csv([*plants(), [60, 1, "wide", "fern"]]))
    expect(dialog(page).get_by_role("columnheader").nth(2)).to_contain_text("has 'wide'")
    dialog(page).get_by_text("Treat words as gaps").click()
    expect(dialog(page).get_by_role("columnheader").nth(2)).to_contain_text("1 gap, costs 1 row")
    enter("Its name", "span")
    expect(dialog(page).get_by_role("columnheader").nth(2)).to_contain_text("span")
    enter("Train on rows with", "id < 45")
    expect(dialog(page)).to_contain_text("45 rows and 15 to test on")
    give(page, "new.csv", as_csv([["height", "width"], [1, 2], [2, 3]]), to=".st-key-rows")
    expect(dialog(page)).to_contain_text("45 rows and 15 to test on")
    expect(dialog(page)).to_contain_text("has no target")
    train(page)
    press(page, "Export")
    with page.expect_download() as download:
        press(page, "New rows CSV")
    assert download.value.path().read_text("utf-8-sig").startswith("height,span,predicted,P(fern)")


def test_choices_outlast_a_refusal_closing_and_other_data(page, app_url):
    upload(page, app_url, "plants.csv", as_csv(plants()))
    choose(page, "Classes to keep", "fern")
    expect(dialog(page)).to_contain_text("at least two classes")
    page.get_by_role("option", name="reed").click()
    expect(dialog(page)).to_contain_text("40 rows, with")
    dialog(page).get_by_text("Your own data").click()
    dialog(page).get_by_role("button", name="Close", exact=True).click()
    pick(page, "Dataset", "Moons")
    showing(page, "dataset=moons")
    pick(page, "Dataset", "Upload")
    expect(dialog(page)).to_contain_text("40 rows, with")
    train(page)
    showing(page, "test=0.25")


def test_a_pasted_table_a_workbook_and_an_experiment_file(page, app_url):
    visit(page, app_url)
    pick(page, "Dataset", "Upload")
    page.get_by_role("textbox", name="Paste a table").fill(as_csv(plants(9), delimiter="\t").decode())
    press(page, "Read it")
    expect(dialog(page)).to_contain_text("9 rows, 4 columns")

    book, content = openpyxl.Workbook(), io.BytesIO()
    for sheet, rows in (book.active, 12), (book.create_sheet("Autumn"), 21):
        for row in plants(rows):
            sheet.append(row)
    book.save(content)
    give(page, "plants.xlsx", content.getvalue())
    expect(dialog(page)).to_contain_text("12 rows, 4 columns")
    choose(page, "Sheet", "Autumn")
    expect(dialog(page)).to_contain_text("21 rows, 4 columns")

    dataset = tables.make_dataset(tables.read_table(as_csv(plants()), "saved.csv"))
    saved = Board(Experiment({"dataset": dataset, "model": "svm"}), view="judge")
    give(page, "run.json", experiment_file.write(saved))
    expect(player(page)).to_have_attribute("data-run", saved.query)
    expect(dialog(page)).to_have_count(0)


def test_a_second_visitor_sees_nothing_until_they_bring_the_same_file(new_page, app_url):
    owner, other, content = new_page(), new_page(), as_csv(plants())
    upload(owner, app_url, "plants.csv", content)
    choose(owner, "Target", "height")
    expect(dialog(owner).get_by_role("radio", name="Values")).to_be_checked()
    train(owner)
    pick(owner, "Optimiser", "Adam")
    showing(owner, "optimizer=adam")

    other.goto(f"{app_url}/?{address(owner)}")
    expect(other.get_by_text("This link is to a run on the file 'plants.csv'")).to_be_visible()
    press(other, "Open the file")
    expect(dialog(other)).to_contain_text("The link needs")
    expect(player(other)).to_have_count(0)
    assert not any(word in other.content() for word in ("fern", "species"))

    give(other, "plants.csv", as_csv(plants(names=("oak", "ash"))))
    expect(dialog(other)).to_contain_text("not the data that the link was made from")
    assert "fern" not in other.content()
    give(other, "plants.csv", content)
    expect(player(other)).to_have_attribute("data-run", player(owner).get_attribute("data-run"))
    assert read_query(address(other)) == read_query(address(owner))


def test_a_large_upload_is_never_written_to_disk(page, start_server):
    server = start_server(
        command=[sys.executable, "-c", REPORTS_WRITES, "--no-browser", "--port", "{port}"],
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
    )
    urlopen(f"{server.url}/_stcore/health").close()  # by now it has opened the pipes to its workers
    started, content = len(server.output()), as_csv(plants(120_000))
    assert len(content) > 2_000_000
    upload(page, server.url, "plants.csv", content)
    expect(dialog(page)).to_contain_text("120,000 rows")
    assert "WROTE" not in server.output()[started:]


@pytest.mark.parametrize(
    ("classes", "models"), [(2, ["logistic", "naive-bayes"]), (3, ["gaussian", "naive-bayes"])]
)
def test_hostile_names_stay_text_in_every_view(page, app_url, classes, models):
    picture = f"![x]({app_url}/trap.png)"
    names = [picture, "<b>%{x}</b>", ":red[x] $x$"][:classes]
    headings = [f"<img src={app_url}/trap.png>", "$y$ www.example.com", "<b>%{y}</b> :red[y]", picture]
    requests = []
    page.on("request", lambda sent: requests.append(sent.url))

    def check():
        expect(
            page.locator("img[src*=trap], a[href*=example], .katex, .stMarkdownColoredText")
        ).to_have_count(0)
        expect(page.locator(":is(.player, .table-preview) b, .player tspan[style*=bold]")).to_have_count(0)

    upload(page, app_url, "$x$ :red[x] www.example.com.csv", as_csv(plants(names=names, headings=headings)))
    expect(dialog(page).get_by_role("columnheader").nth(2)).to_contain_text(headings[2])
    assert f"The target is '{picture}'" in dialog(page).inner_text().replace(WORD_JOINER, "")
    check()
    train(page)
    expect(panel(page, "decision")).to_contain_text("<b>%{x}</b>")
    for name in models:
        pick(page, "Model", MODELS[name].label)
        showing(page, f"model={name}")
        for view in (VIEWS[name] for name in views_offered(page)[1:]):
            pick(page, "View", view.label)
            showing(page, f"view={view.name}")
            check()
        pick(page, "View", "Train")
    assert not [url for url in requests if "trap.png" in url.split("?")[0]]
