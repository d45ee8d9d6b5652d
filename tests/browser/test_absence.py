"""What becomes of an upload when its tab goes away. These fail if Streamlit stops using our session store."""

import sys
import time

from tests.browser.driving import pick, settled, showing
from tests.browser.test_upload import as_csv, plants, train, upload
from tests.servers import PATIENCE

# The app with short-lived sessions. It collects garbage only when told to, as an idle server does.
REPORTS_TABLES = """
import gc, sys, weakref
from playground.cli import main
from playground.tables.table import Table
from playground.data import Dataset
from playground.ui import server

def watch(kind):
    make = kind.__init__
    def init(self, *arguments, **options):
        make(self, *arguments, **options)
        if kind is Table or self.name == "plants.csv":
            print("HELD", flush=True)
            weakref.finalize(self, print, "FREED", flush=True)
    kind.__init__ = init

watch(Table)
watch(Dataset)
gc.disable()
server.SETTINGS["server.disconnectedSessionTTL"] = 1
main(sys.argv[1:])
"""
KEEPS_SOCKET = (
    "WebSocket = class extends WebSocket { constructor(...all) { window.socket = super(...all); } }"
)


def test_an_idle_server_frees_the_upload_of_a_closed_tab(page, start_server):
    server = start_server(command=(sys.executable, "-c", REPORTS_TABLES, "--no-browser", "--port", "{port}"))
    upload(page, server.url, "plants.csv", as_csv(plants()))
    train(page)

    def held():
        return server.output().count("HELD") - server.output().count("FREED")

    assert held() > 0
    page.close()
    deadline = time.monotonic() + PATIENCE
    while held() and time.monotonic() < deadline:
        time.sleep(0.1)
    assert held() == 0


def test_a_tab_that_lost_its_connection_comes_back_to_its_upload(page, app_url):
    page.add_init_script(KEEPS_SOCKET)
    upload(page, app_url, "plants.csv", as_csv(plants()))
    train(page)
    page.evaluate("socket.close()")
    page.wait_for_function("socket.readyState === WebSocket.OPEN")
    settled(page)
    pick(page, "Optimiser", "SGD")
    showing(page, "optimizer=sgd", "file=plants.csv")
