"""A run's figure plays in someone else's Streamlit page."""

import os
import sys

from playwright.sync_api import expect

from tests.servers import ROOT

PAGE = "import playground, streamlit as st\nst.plotly_chart(playground.run(steps=5).figure())"
FLAGS = (
    "--server.address 127.0.0.1 --server.port {port} --server.headless true --browser.gatherUsageStats false"
)


def test_play_moves_the_boundary(start_server, page, tmp_path):
    (tmp_path / "page.py").write_text(PAGE)
    command = (sys.executable, "-m", "streamlit", "run", "page.py", *FLAGS.split())
    page.goto(start_server(command=command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(ROOT)}).url)
    boundary = page.locator(".contourlevel path").first
    fitted = boundary.get_attribute("d")
    page.get_by_text("Play", exact=True).click(force=True)
    expect(boundary).not_to_have_attribute("d", fitted)
    expect(boundary).to_have_attribute("d", fitted)
