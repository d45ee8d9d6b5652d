"""Accessibility checks with axe-core."""

from axe_playwright_python.sync_playwright import Axe

OURS = ".player, .course, .course-message"  # the rest of the app's page is Streamlit's
OPTIONS = {"preload": False, "resultTypes": ["violations"]}  # a file:// page may not preload


def serious_violations(page, within=OURS):
    found = Axe().run(page, context=within, options=OPTIONS).response["violations"]
    return [
        f"{violation['id']}: {node['html'][:150]} {node['failureSummary']}"
        for violation in found
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
