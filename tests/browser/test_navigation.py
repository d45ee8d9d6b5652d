"""The address bar, the Back button and a reload."""

import re

from playwright.sync_api import expect

from playground.player import bundle
from tests.browser.driving import address, nudge, pick, player, press, showing, visit

# Records each write, and can refuse them as Safari does.
RATIONED = """
window.writes = [];
for (const name of ["pushState", "replaceState"]) {
    const write = history[name].bind(history);
    history[name] = (...details) => {
        writes.push(performance.now());
        if (window.isRefusing) throw new DOMException("Too many", "SecurityError");
        write(...details);
    };
}
"""


def crossed_to(page, field):
    """For a moment the page that is being left still has its player."""
    expect(page.locator(f"[data-run*='{field}']")).to_be_attached()  # the list of lessons shows none
    expect(player(page)).to_have_count(1)
    showing(page, field)


def test_back_and_forward_retrace_moves_but_not_notches(page, app_url):
    visit(page, app_url, "lr=0.1")
    pick(page, "Dataset", "XOR")
    showing(page, "dataset=xor")
    for rate in "0.2", "0.5":
        nudge(page, "Learning rate")
        showing(page, f"lr={rate}")
    pick(page, "Model", "SVM")
    showing(page, "model=svm")
    pick(page, "View", "Judge")
    showing(page, "view=judge")
    page.go_back()
    expect(player(page)).not_to_have_attribute("data-run", re.compile("view=judge"))
    showing(page, "model=svm")
    page.go_back()
    showing(page, "model=logistic", "dataset=xor", "lr=0.5")
    page.go_back()
    showing(page, "dataset=linear", "lr=0.1")
    expect(page.get_by_role("radio", name="Linear", exact=True)).to_be_checked()
    page.go_forward()
    showing(page, "dataset=xor", "lr=0.5")
    pick(page, "Model", "SVM")  # the same move again
    showing(page, "model=svm")
    page.go_back()
    showing(page, "model=logistic")


def test_back_crosses_between_the_lessons_and_the_playground(page, app_url):
    visit(page, app_url, "dataset=xor")
    press(page, "Lessons")
    crossed_to(page, "lesson=all")
    page.go_back()
    crossed_to(page, "dataset=xor")
    page.go_forward()
    crossed_to(page, "lesson=all")
    assert address(page) == "lesson=all"


def test_the_experiment_outlasts_a_reload_in_the_lessons(page, app_url):
    visit(page, app_url, "dataset=moons&degree=3")
    press(page, "Lessons")
    crossed_to(page, "lesson=all")
    page.reload()
    press(page, "← Playground")
    crossed_to(page, "dataset=moons")
    showing(page, "degree=3")


def test_tracking_fields_go_and_embed_stays(page, app_url):
    visit(page, app_url, "dataset=xor&utm_source=mail&fbclid=1&embed=true")
    pick(page, "Model", "SVM")
    showing(page, "model=svm")
    assert address(page) == player(page).get_attribute("data-run") + "&embed=true"
    expect(page.get_by_test_id("stAlert")).to_have_count(0)


def test_a_long_drag_keeps_within_safaris_limit_and_ends_on_its_last_link(page, app_url):
    page.add_init_script(RATIONED)
    visit(page, app_url)
    page.clock.install()
    page.add_script_tag(content=f"var ours = {bundle.script(bundle.FOLDER / 'address.js')}")
    page.evaluate("""() => {
        const address = new ours.Address();
        let edit = 0;
        const timer = setInterval(() => {
            address.show(`seed=${++edit}`, edit % 50 === 0);
            if (edit === 800) clearInterval(timer);
        }, 50);
    }""")
    page.evaluate("writes.length = 0")
    page.clock.run_for(42_000)
    times = page.evaluate("writes")
    for seconds, most in (10, 30), (30, 100):
        assert max(sum(start <= time < start + 1000 * seconds for time in times) for start in times) <= most
    assert address(page) == "seed=800"


def test_an_edit_that_the_browser_refused_to_write_outlasts_a_reload(page, app_url):
    page.add_init_script(RATIONED)
    visit(page, app_url, "lr=0.1")
    page.evaluate("window.isRefusing = true")
    nudge(page, "Learning rate")
    showing(page, "lr=0.2")
    assert "lr=0.1" in address(page)
    page.reload()
    showing(page, "lr=0.2")
    expect(page).to_have_url(re.compile(r"lr=0\.2"))


def test_a_refused_run_takes_the_old_picture_away(page, app_url):
    visit(page, app_url, "model=network&optimizer=gd&samples=200000&steps=1")
    nudge(page, "Steps", "End")
    expect(page.get_by_test_id("stAlert")).to_contain_text("would take about")
    expect(player(page)).to_have_count(0)
    expect(page).to_have_url(re.compile("steps=20000"))
    nudge(page, "Steps", "Home")
    showing(page, "steps=1")


def test_the_advice_button_changes_the_run_and_its_controls(page, app_url):
    visit(page, app_url, "dataset=xor&optimizer=newton")
    player(page).get_by_role("button", name=re.compile("degree 2")).click()
    showing(page, "degree=2")
    assert "degree=2" in address(page)
