"""JupyterLab and Notebook on a loopback port, with a real kernel. Shared by the tests and the benchmarks."""

import json
import os
import secrets
import sys
from collections.abc import Sequence
from pathlib import Path

from playwright.sync_api import Locator, Page

from tests.servers import ROOT, Server

OFFLINE = (
    "--LabApp.news_url=",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
)
OVERRIDES = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "apputils-extension/themes": {"adaptive-theme": True},  # dark, when the browser is
    "notebook-extension/tracker": {"windowingMode": "none"},  # cells out of sight are drawn too
}


class Jupyter(Server):
    """Keeps its notebooks and all its settings in `folder`."""

    def __init__(self, folder: Path) -> None:
        self.folder, self._token = folder, secrets.token_hex()
        homes = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
        env = dict.fromkeys(homes, str(folder / ".home")) | {"JUPYTER_TOKEN": self._token}
        for name, values in OVERRIDES.items():
            file = folder / ".home/lab/user-settings/@jupyterlab" / f"{name}.jupyterlab-settings"
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(json.dumps(values))
        flags = "--no-browser --allow-root --ip=127.0.0.1 --port={port} --ServerApp.port_retries=0"
        exposed = ("--LabApp.expose_app_in_browser=True", "--JupyterNotebookApp.expose_app_in_browser=True")
        super().__init__(
            command=(sys.executable, "-m", "jupyterlab", *flags.split(), *OFFLINE, *exposed),
            cwd=folder,
            env=os.environ | env | {"PYTHONPATH": str(ROOT)},
        )

    def stop(self) -> None:
        self.process.terminate()  # which lets it end its kernels
        self.process.wait()

    def open(self, page: Page, app: str, name: str, cells: Sequence[str] = ()) -> None:
        """`app` is "lab" or "notebook". With `cells`, the notebook is written first."""
        if cells:
            empty: dict[str, object] = {
                "cell_type": "code",
                "metadata": {},
                "outputs": [],
                "execution_count": None,
            }
            document = {
                "cells": [empty | {"id": f"cell-{i}", "source": cell} for i, cell in enumerate(cells)],
                "metadata": {"kernelspec": {"name": "python3", "display_name": "Python 3"}},
                "nbformat": 4,
                "nbformat_minor": 5,
            }
            (self.folder / name).write_text(json.dumps(document))
        place = f"lab/workspaces/{secrets.token_hex(4)}/tree" if app == "lab" else "notebooks"
        page.goto(f"{self.url}/{place}/{name}?token={self._token}")
        page.wait_for_function(f"{KERNEL}?.connectionStatus === 'connected' && {KERNEL}.status === 'idle'")


KERNEL = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"


def run_cell(page: Page, number: int) -> Locator:
    cell = page.locator(".jp-Notebook .jp-Cell").nth(number)
    cell.locator(".cm-content").click()
    page.keyboard.press("Control+Enter")
    return cell


def command(page: Page, name: str) -> None:
    page.evaluate("async name => { await jupyterapp.commands.execute(name); }", name)
