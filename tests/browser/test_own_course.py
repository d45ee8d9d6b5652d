"""A teacher's course and a student's progress: in the app, on the site and from a disk."""

import csv
import json
import shutil
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from playground.cli import main
from playground.exercises import EXERCISES
from tests.browser.auditing import serious_violations
from tests.browser.driving import nudge, player, press, showing
from tests.file_host import hosted
from tests.programs import required
from tests.servers import ROOT, Server

COURSE, PROGRESS = (str(ROOT / "tests/samples" / name) for name in ("course-v1", "progress-v1.json"))


@pytest.fixture(scope="module")
def in_app(browser):
    with Server("--course", COURSE) as server:
        yield f"{server.url}/"


@pytest.fixture(scope="module")
def on_site(tmp_path_factory):
    required("npm")
    folder = tmp_path_factory.mktemp("site")
    assert main(["export", "--site", str(folder), "--course", COURSE]) == 0
    with hosted(folder) as host:
        yield host.url


@pytest.fixture(scope="module")
def on_disk(tmp_path_factory):
    folder = tmp_path_factory.mktemp("disk")
    assert main(["export", "--lessons", str(folder), "--course", COURSE]) == 0
    return (folder / "index.html").as_uri()


@pytest.fixture
def page(new_page):
    return new_page(service_workers="block", reduced_motion="reduce")


def to_list(page):
    page.get_by_role("link", name="Lessons", exact=True).click()


def marks(page, lesson):
    return page.locator(f'a[href="?lesson={lesson}"] .course-marks small')


def load(page, file):
    page.locator(".course-progress [type=file]").set_input_files(file)


@pytest.mark.parametrize("host", ["in_app", "on_site", "on_disk"])
def test_a_student_works_saves_and_is_graded(page, new_page, request, host, tmp_path):
    url = request.getfixturevalue(host)
    page.goto(f"{url}?lesson=pruefung")
    expect(page.locator("#course-question math")).to_be_visible()
    page.get_by_role("radio", name="größer").check()
    page.get_by_role("radio", name="kleiner").check()
    press(page, "Ausprobieren")
    expect(player(page)).to_contain_text("Testgenauigkeit: 88.3%")
    page.get_by_role("radio", name="größer").check()  # too late
    page.get_by_role("link", name="Step 3").click()
    page.get_by_role("slider", name="Threshold").press("ArrowLeft")
    expect(page.get_by_text("Gut gemacht.")).to_be_visible()
    page.goto(f"{url}?lesson=all")
    expect(marks(page, "pruefung")).to_have_text(["Guesses 1/2", "✓ Challenge"])
    press(page, "Save")
    expect(page.get_by_text("Type your name first.")).to_be_visible()
    page.get_by_label("Your name").fill("Student <1>")
    with page.expect_download() as download:
        press(page, "Save")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    assert serious_violations(page) == []

    assert main(["grade", str(file), "-o", str(tmp_path / "class.csv"), "--course", COURSE]) == 0
    [row] = csv.DictReader((tmp_path / "class.csv").read_text("utf-8-sig").splitlines())
    assert (row["name (self-reported)"], row["pruefung: Schwelle (rerun)"]) == ("Student <1>", "solved")
    assert row["pruefung: Gebogene Grenze (self-reported)"] == "wrong"

    elsewhere = new_page(service_workers="block")
    elsewhere.goto(f"{url}?lesson=all")
    load(elsewhere, file)
    expect(marks(elsewhere, "pruefung")).to_have_text(["Guesses 1/2", "✓ Challenge"])
    elsewhere.get_by_role("link", name="Start").click()
    expect(elsewhere.get_by_role("radio", name="kleiner")).to_be_checked()


def test_loading_loses_nothing_unasked(page, on_disk, tmp_path):
    page.goto(f"{on_disk}?lesson=line")
    page.get_by_role("radio").first.check()
    to_list(page)
    load(page, PROGRESS)
    expect(marks(page, "line")).to_have_text(["Guesses 1/3", "✓ Challenge"])
    other = json.loads((ROOT / PROGRESS).read_bytes()) | {"name": "Student 2", "challenges": {}}
    for content, said in ("{", "not a progress file"), (json.dumps(other | {"version": 2}), "later version"):
        (tmp_path / "a.json").write_text(content)
        load(page, tmp_path / "a.json")
        expect(page.locator(".course-progress [role=status]")).to_contain_text(said)
    (tmp_path / "a.json").write_text(json.dumps(other))
    with page.expect_event("dialog") as asked:
        load(page, tmp_path / "a.json")
    asked.value.dismiss()
    page.reload()
    expect(marks(page, "line")).to_have_text(["Guesses 1/3", "✓ Challenge"])
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Clear")
    expect(page.locator(".course-marks small")).to_have_count(0)


def test_a_passed_exercise_is_marked_and_clear_removes_its_code(page, on_site):
    page.goto(f"{on_site}?lesson=sigmoid")
    page.get_by_role("link", name="Exercise").click()
    page.locator(".cm-content").click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(EXERCISES["sigmoid"].solution)
    page.keyboard.press("ControlOrMeta+Enter")
    expect(page.locator(".exercise-verdict")).to_contain_text("Passed.")
    to_list(page)
    expect(marks(page, "sigmoid")).to_have_text(["✓ Exercise"])
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Clear")
    page.go_back()
    expect(page.locator(".cm-content")).to_contain_text("p = ...")
    expect(page.locator(".exercise-task")).to_contain_text("is the number of rows")


@pytest.mark.parametrize("host", ["in_app", "on_site"])
def test_homework_on_the_courses_data_has_formulas_and_needs_no_upload(page, request, host):
    question = r"Is <b>$5</b> enough for $\lambda$? $$\frac{a}{b}$$"
    fields = {"dataset": "pruefung", "controls": "degree", "question": question}
    page.goto(f"{request.getfixturevalue(host)}?{urlencode(fields)}")
    showing(page, "dataset=pruefung")
    expect(page.locator(".st-key-homework math")).to_have_count(2)
    assert "<b>$5</b>" in page.locator(".st-key-homework").inner_text().replace("\u2060", "")
    nudge(page, "Polynomial degree")
    expect(player(page)).to_contain_text("88.3%")


def test_a_setting_with_no_picture_says_why_and_goes_back(page, start_server, tmp_path):
    lesson = shutil.copytree(COURSE, tmp_path / "course") / "pruefung.md"
    block = (
        "view: point\npanels: [prediction]\ncontrols: {model: [logistic, gaussian]}\ntry: {model: logistic}"
    )
    settings = "settings: {dataset: linear}"
    lesson.write_text(f"# A\n## B\nC\n- [x] D\n- [ ] E\n```yaml\n{settings}\n{block}\n```")
    page.goto(f"{start_server('--course', str(lesson.parent)).url}/?lesson=pruefung")
    page.get_by_role("radio", name="Gaussian").click()
    expect(page.get_by_role("alert")).to_contain_text("line 9")
    expect(page.get_by_role("radio", name="Logistic")).to_be_checked()


def test_a_course_translates_the_progress_form_and_presenting(page, tmp_path):
    course = shutil.copytree(COURSE, tmp_path / "course") / "course.md"
    words = (
        "words:\n  Save: <b>Sichern\n  Guesses: Tipps\n  of: von\n  Present: Zeigen\n  Stop presenting: Ende"
    )
    course.write_text(course.read_text("utf-8").replace("words:", words), "utf-8")
    assert main(["export", "--lessons", str(tmp_path / "out"), "--course", str(course.parent)]) == 0
    page.goto((tmp_path / "out/index.html").as_uri())
    expect(page.get_by_role("button", name="<b>Sichern")).to_be_visible()
    expect(page.locator(".course-progress")).to_contain_text("Tipps 0 von")
    press(page, "Zeigen")
    expect(page.locator("[data-act=present]")).to_have_text("Ende")
