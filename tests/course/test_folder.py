"""Reading a course folder: its lessons, its text and its mistakes."""

import random
import re

import pytest

from playground import InputError
from playground.board import refuse
from playground.cli import main
from playground.course.folder import opened
from playground.datasets import DATASETS
from playground.lessons import BUILT_IN, LESSONS, PARTS
from playground.lessons.place import Place, every_stop, find
from playground.lessons.web import pages
from playground.settings import links
from tests.servers import ROOT

CONTROLS = "controls:\n  degree: [1, 2, 3]\ntry: {degree: 2}\npanels: [decision]"


def html(step=1):
    return pages.fixed(Place(LESSONS["exam"], step), in_app=True)["html"]


def test_it_chooses_and_orders_the_lessons_only_while_it_is_open(folder, edit):
    edit("course.md", "- line\n- sigmoid", "- Sigmoid\n- line")
    with opened(folder):
        assert list(LESSONS) == ["sigmoid", "line", "boundary", "exam"]
        assert list(PARTS) == ["Lines and boundaries", "Our own data"]
        assert Place().stop.title == "A first course in classifiers"
    assert (list(LESSONS), "exam" in DATASETS) == (list(BUILT_IN), False)


def test_with_no_parts_it_keeps_all_our_lessons(folder):
    (folder / "course.md").write_text("---\nformat: 1\ndata: {marks: {file: exam.csv}}\n---\n# Ours")
    with opened(folder):
        assert (list(LESSONS), "marks" in DATASETS) == (list(BUILT_IN), True)


def test_the_example_says_what_is_true(folder):
    with opened(folder):
        step, challenge = LESSONS["exam"].stops
        straight, bent = (step.show(degree=degree).run.test.accuracy for degree in (1, 2))
        assert bent > straight + 0.1
        met = [each for each in challenge.every_setting if challenge.is_met(challenge.show(**each).facts)]
        assert met == [e for e in challenge.every_setting if challenge.show(**e).run.test.accuracy >= 0.9]
        assert challenge.solution == met[0]
        assert all(each["degree"] > 1 and each["l2"] < 1 for each in met)


def test_the_course_in_the_docs_opens(tmp_path):
    index, lesson = re.findall(r"````markdown\n(.*?)````", (ROOT / "docs/course.md").read_text("utf-8"), re.S)
    draw = random.Random(0)
    rows = [(draw.randint(1, 70), draw.randint(5, 100)) for _ in range(300)]
    lines = (f"{age},{fare},{int(draw.random() < 0.1 + fare / 200)}" for age, fare in rows)
    (tmp_path / "passengers.csv").write_text("\n".join(["age,fare,survived", *lines]))
    (tmp_path / "course.md").write_text(index, "utf-8")
    (tmp_path / "voyage.md").write_text(lesson, "utf-8")
    with opened(tmp_path):
        step, challenge = LESSONS["voyage"].stops
        assert (step.answer, step.trial) == ("Shrink", {"l2": 10})
        assert challenge.show(**challenge.solution).facts["test recall"] >= 0.9


@pytest.mark.parametrize(
    "block",
    [
        "controls: {model: [logistic, gaussian, naive-bayes], seed: [1, 2]}",
        "controls: {model: {logistic: A line, Gaussian: $\\mu$}}",
        "settings: {model: network, steps: 20}\ncontrols: {hidden: [2, [4, 3]]}",
        "controls: {lr: [1e-2, 0.5], scale: [Standard, none]}\npanels: decision, loss",
        "settings: {steps: 20}\ncompare: [{optimizer: sgd}, {optimizer: adam}]",
        "view: judge\ncontrols: {threshold: [0.2, 0.5], rows: [train, test]}",
        "view: hand\ncontrols: {weights: [[0, 1, 0], [1, 0, -5]]}",
        "view: landscape\nsettings: {dataset: noisy-line}\ncontrols: {steps: [1, 5]}",
        "view: point\ncontrols: {row: [1, 2]}",
        "",
    ],
)
def test_every_setting_of_a_step_has_a_link_and_a_picture(folder, edit, block):
    edit("exam.md", "  model: logistic\n", "")
    edit("exam.md", CONTROLS, block)
    with opened(folder):
        lesson = LESSONS["exam"]
        places = [Place(lesson, 1, values) for values in lesson.steps[0].every_setting]
        assert [find(links.decode(place.link), refuse).link for place in places] == [p.link for p in places]
        assert len({place.exhibit().board.query for place in places}) == len(places)
        assert "Too much of a good thing" in html()


def test_a_control_rests_where_it_does_not_apply(folder, edit):
    edit("exam.md", CONTROLS, "controls: {model: [logistic, gaussian], degree: [1, 2]}")
    with opened(folder):
        step = LESSONS["exam"].steps[0]
        assert [step.show(**each).run.experiment.get("degree") for each in step.every_setting] == [
            1,
            2,
            None,
            None,
        ]


def test_the_teachers_text_stays_text(folder, edit):
    text = "<img src=x onerror=alert(1)>"
    for old in "Who passes the exam?", "Study helps.", "Too much", "Students pass", "Fall", "A line can":
        edit("exam.md", old, f"{text} a")
    edit("exam.md", "hint: The", f"labels: {{l2: {text}}}\nhint: {text} $\\text{{{text}}}$ [a](javascript:b)")
    edit("course.md", "format: 1", f"format: 1\nwords: {{Next: {text}, Start: {text}, Hint: {text}}}")
    for old in "A first course", "Three lessons", "Our own data":
        edit("course.md", old, text)
    with opened(folder):
        for place in (every_stop()[0], *every_stop()[-2:]):
            page = pages.fixed(place, in_app=True, picture=lambda _: "")["html"]
            assert "&lt;img src=x" in page
            assert not re.search('<img src=x|href="javascript', page)


def test_formulas_prices_and_another_language(folder, edit):
    edit(
        "exam.md",
        "Students pass",
        r"$5 or $10: $$\begin{aligned} a &= \arg\max_k p \\ b &= 2 \end{aligned}$$",
    )
    edit("course.md", "format: 1", "format: 1\nlanguage: ar\nwords: {Predict: توقع, test accuracy: الدقة}")
    with opened(folder):
        assert 'lang="ar" dir="rtl"><p>$5 or $10: <math' in html()
        assert (html().count("<mtr>"), "&amp;" in html(), "<b>توقع.</b>" in html()) == (2, False, True)
        assert "الدقة: " in Place(LESSONS["exam"]).exhibit().scene.verdict


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_reads_the_same(folder, encoding):
    with opened(folder):
        clean = html(1), html(2)
    for path in folder.glob("*.md"):
        path.write_text(path.read_text("utf-8"), encoding, newline="\r\n")
    with opened(folder):
        assert (html(1), html(2)) == clean


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("course.md", "format: 1", "format: 2", "reads format 1"),
        ("course.md", "data:", "dta:", "Did you mean data?"),
        ("course.md", "  exam:", "  xor:", "dataset 'xor' already"),
        ("course.md", "  exam:", "  my exam:", "goes in links"),
        ("course.md", "exam.csv", "lost.csv", "no file 'lost.csv'"),
        ("course.md", "exam.csv", "../exam.csv", "outside the course folder"),
        ("course.md", "target: result", "target: mark", "'mark'"),
        ("course.md", "hours of sleep]", "sleep]", "'sleep'"),
        ("course.md", "test: 0.3", "test: 30", "test must be"),
        ("course.md", "title: Exam results", "title: Exam: results", "not valid YAML"),
        ("course.md", "title: Exam results", "target: student", "given twice"),
        ("course.md", "- sigmoid", "- sigmod", "Did you mean sigmoid?"),
        ("course.md", "- sigmoid", "- line", "in the list already"),
        ("course.md", "- exam.md", "- other.md", "no file 'other.md'"),
        ("exam.md", "dataset: exam", "dataset: exams", "'exams'"),
        ("exam.md", "model: logistic", "model: !!python/name:os.getcwd x", "model must be"),
        ("exam.md", "## Too much", "## Too $x$ much", "cannot hold LaTeX"),
        ("exam.md", "## Nine out of ten", "## Too much of a good thing", "Two steps have the title"),
        ("exam.md", "- [ ] Fall", "- Fall", "Start a guess with"),
        ("exam.md", "- [ ] Fall", "- [x] Fall", "just one"),
        ("exam.md", "$x_1 x_2$", "$x_{1$", "braces"),
        ("exam.md", "$x_1 x_2$", r"$\lamda$", r"unknown command \lamda"),
        ("exam.md", "$$z =", r"$$\def\a{\a}\a z =", r"cannot use \def"),
        ("exam.md", "$$z =", r"$$\begin{tabular}a\end{tabular} z =", "'tabular'"),
        ("exam.md", "*in the middle*", "![a](https://example.org/a.png)", "cannot show image"),
        ("exam.md", "*in the middle*", "[a](exam.csv)", "A link must start"),
        ("exam.md", "degree: [1, 2, 3]", "degre: [1, 2, 3]", "Did you mean degree?"),
        ("exam.md", "degree: [1, 2, 3]", "degree: [1, 2, 300]", "degree must be"),
        ("exam.md", "degree: [1, 2, 3]", "degree: [2, 2]", "all different"),
        ("exam.md", "try: {degree: 2}", "try: {degree: 4}", "does not offer '4'"),
        ("exam.md", "try: {degree: 2}", "view: trian", "'trian'"),
        ("exam.md", "try: {degree: 2}", "settings: {covariance: shared}", "covariance"),
        ("exam.md", "panels: [decision]", "panels: [plot]", "Use one of: decision, loss"),
        ("exam.md", "controls:\n", f"controls:\n  seed: {list(range(100))}\n", "the limit is 200"),
        ("exam.md", "accuracy >= 0.9", "accuracy >= 90", "No setting of the controls meets the goal"),
        ("exam.md", "accuracy >= 0.9", "accuracy >= 0.1", "met before a control is moved"),
        ("exam.md", "accuracy >= 0.9", "recall >= 0.9", "view: judge"),
        ("exam.md", "test accuracy >= 0.9", "exit()", "Write a goal such as"),
        ("exam.md", "hint:", "solution: {degree: 1}\nhint:", "does not meet the goal"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_line(folder, edit, capsys, name, old, new, message):
    line = edit(name, old, new)
    assert main(["export", "--lessons", str(folder.parent / "out"), "--course", str(folder)]) != 0
    said = capsys.readouterr().err
    assert f"{folder / name}, line {line}: " in said
    assert message in said
    assert not (folder.parent / "out").exists()
    assert (list(LESSONS), "exam" in DATASETS) == (list(BUILT_IN), False)


def test_a_symbolic_link_cannot_publish_a_file_from_elsewhere(folder):
    (folder / "exam.csv").symlink_to((folder / "exam.csv").rename(folder.parent / "private.csv"))
    with pytest.raises(InputError, match="outside the course folder"), opened(folder):
        pass


@pytest.mark.parametrize("seed", range(40))
def test_a_careless_edit_opens_or_gets_a_line_but_never_a_traceback(folder, seed):
    draw = random.Random(seed)
    path = folder / draw.choice(["course.md", "exam.md"])
    pieces = re.split(r"(\W)", path.read_text("utf-8"))
    for _ in range(3):
        pieces[draw.randrange(len(pieces))] = draw.choice(
            ["", "\n", "\n  ", "\n- ", "\n## ", *"[]{}:$*&`\t\0\\"]
        )
    path.write_text("".join(pieces), "utf-8")
    try:
        with opened(folder):
            assert all(pages.fixed(place, True, picture=lambda _: "")["html"] for place in every_stop())
    except InputError as error:
        assert re.search(r"\.md, line \d+: ", str(error))


def test_a_new_course_replaces_nothing(folder, capsys):
    (folder / "exam.md").write_text("mine")
    assert main(["new", str(folder)]) != 0
    assert ("already holds" in capsys.readouterr().err, (folder / "exam.md").read_text()) == (True, "mine")
