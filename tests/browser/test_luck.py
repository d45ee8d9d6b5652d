"""Resample and cross-validation in the page."""

from playwright.sync_api import expect

from tests.browser.driving import go_to_end, panel, pick, player, showing, visit


def test_resample_draws_new_samples_and_then_bootstraps(page, app_url):
    visit(page, app_url, "dataset=moons&optimizer=newton")
    pick(page, "View", "Resample")
    showing(page, "view=resample", "draw=fresh")
    expect(panel(page, "numbers")).to_contain_text("Variance")
    pick(page, "Fit to", "Bootstraps")
    showing(page, "draw=bootstrap")
    go_to_end(page)
    expect(player(page)).to_contain_text("Sample 20 of 20")


def test_turning_folds_on_shows_their_turns(page, app_url):
    visit(page, app_url, "dataset=noisy-wave&optimizer=exact&view=sweep")
    page.get_by_role("combobox", name="Cross-validation").click()
    page.get_by_role("option", name="3 folds", exact=True).click()
    showing(page, "folds=3")
    go_to_end(page)
    expect(player(page)).to_contain_text("Fold 3 of 3")
    expect(panel(page, "folds")).to_contain_text("RMSE")
    expect(page.get_by_role("slider", name="Seeds")).to_have_count(0)
