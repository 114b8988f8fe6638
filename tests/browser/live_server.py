"""A real `sampan serve` in a process of its own."""

import os
import secrets
import socket
import subprocess
import sys
import time

import httpx

from sampan.server.http.host_access import HOST_KEY_HEADER

STARTUP_SECONDS = 60


class LiveServer:
    def __init__(self, folder, packs, database=None):
        self.database = database or f"sqlite:///{folder / 'tables.db'}"
        self.folder = folder
        self.packs = packs
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.host_key = secrets.token_urlsafe()
        self.process = None

    def start(self):
        command = [sys.executable, "-m", "sampan", "serve", "--port", str(self.port), "--no-browser"]
        command += [f"--pack={pack}" for pack in self.packs]
        output = self.folder / "server.log"
        with output.open("ab") as log:
            environment = os.environ | {"SAMPAN_HOST_KEY": self.host_key}
            self.process = subprocess.Popen(
                [*command, "--database", self.database], stdout=log, stderr=log, env=environment
            )
        deadline = time.monotonic() + STARTUP_SECONDS
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                socket.create_connection(("127.0.0.1", self.port), timeout=1).close()
            except OSError:
                time.sleep(0.05)
            else:
                return
        self.stop()
        raise RuntimeError(f"The server did not start:\n{output.read_text(encoding='utf-8', errors='replace')}")

    def host_cookie(self):
        welcome = httpx.get(f"{self.url}/host?key={self.host_key}", trust_env=False, timeout=STARTUP_SECONDS)
        [(name, value)] = welcome.cookies.items()
        return {"name": name, "value": value, "url": self.url}

    def post(self, path, body=None):
        """As the host, who has no rate limits."""
        headers = {HOST_KEY_HEADER: self.host_key}
        return httpx.post(self.url + path, json=body, headers=headers, trust_env=False, timeout=STARTUP_SECONDS).json()

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(10)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()
