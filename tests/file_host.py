"""A plain file host on a free loopback port. Shared by the tests and the benchmarks."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

PREFIX = "/my%20class/week-1/"


class FileHost(ThreadingHTTPServer):
    """Serves `folder` under a path prefix, and nothing outside it."""

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.url = folder, f"http://127.0.0.1:{self.server_port}{PREFIX}"
        self.gives_python = threading.Event()  # while it is clear, Python's files are held back
        self.gives_python.set()
        self.is_down = False

    def handle_error(self, *_: object) -> None:
        """A browser may hang up at any time."""


class _Handler(SimpleHTTPRequestHandler):
    server: FileHost

    def __init__(self, request: Any, address: Any, server: FileHost) -> None:
        super().__init__(request, address, server, directory=str(server.folder))

    def do_GET(self) -> None:
        if self.path.endswith(".packed"):
            self.server.gives_python.wait()
        if self.server.is_down:
            return
        if self.path.startswith(PREFIX):
            self.path = self.path[len(PREFIX) - 1 :]
            super().do_GET()
        else:
            self.send_error(404)

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def hosted(folder: Path) -> Iterator[FileHost]:
    with FileHost(folder) as host:
        threading.Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield host
        finally:
            host.gives_python.set()
            host.shutdown()
