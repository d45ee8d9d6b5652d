"""Finding a choice on the page, wherever it is kept. Shared by the tests and the benchmarks."""

from playwright.sync_api import Locator, Page

MORE = {"Dataset": "dataset", "Model": "model", "Optimiser": "optimizer", "View": "view"}


def option(page: Page, group: str, name: str) -> Locator:
    """One that is not on show is in the group's menu or gallery, which this opens."""
    on_show = page.get_by_role("radiogroup", name=group, exact=True)
    on_show.wait_for()
    if (found := on_show.get_by_role("radio", name=name, exact=True)).count() or group not in MORE:
        return found
    page.locator(f".st-key-more-{MORE[group]} button:visible").click()
    others = page.locator("[role=menuitem], [class*=st-key-card-] button:visible")
    return others.filter(has=page.get_by_text(name, exact=True))
