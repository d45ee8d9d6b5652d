"""The app in a process of its own, on a free loopback port. Shared by the tests and the benchmarks."""

import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

ROOT = Path(__file__).parent.parent
PATIENCE = 90  # seconds


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def wait_for_port(port: int, process: subprocess.Popen[bytes]) -> bool:
    deadline = time.monotonic() + PATIENCE
    while process.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return True
        time.sleep(0.05)
    return False


class Server:
    """Runs `python -m MODULE --no-browser --port N ARGUMENTS`, or `command` with {port} filled in."""

    def __init__(
        self,
        *arguments: str,
        module: str = "playground",
        command: Sequence[str] = (),
        cwd: Path = ROOT,
        env: Mapping[str, str] | None = None,
    ) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        words = command or (sys.executable, "-m", module, "--no-browser", "--port", "{port}", *arguments)
        self._command = [word.replace("{port}", str(self.port)) for word in words]
        self._cwd, self._env = cwd, env
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 (closed in __exit__)

    def start(self) -> Self:
        self.process = subprocess.Popen(
            self._command,
            cwd=self._cwd,
            env=self._env,
            stdin=subprocess.DEVNULL,
            stdout=self._log,
            stderr=self._log,
        )
        if not wait_for_port(self.port, self.process):
            self.stop()
            raise RuntimeError(f"The server did not start:\n{self.output()}")
        return self

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()

    def output(self) -> str:
        self._log.seek(0)
        return self._log.read().decode(errors="replace")

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()
        self._log.close()
