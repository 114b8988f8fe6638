"""A relay on loopback in front of the tests' PostgreSQL, which can cut its connections or go silent on them."""

import select
import socket
import socketserver
import threading
from contextlib import suppress

import sqlalchemy as sa


class Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, postgres):
        super().__init__(("127.0.0.1", 0), _Connection)
        self.target = f"{sa.make_url(postgres).query['host']}/.s.PGSQL.5432"
        self.url = f"postgresql://sampan@127.0.0.1:{self.server_address[1]}/postgres"
        self.connections = []
        self.is_down = False
        self._commit_fault = None
        self._late = []
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def mute(self):
        """The connections that are open stay so, and carry nothing more."""
        for connection in self.connections:
            connection.is_mute = True

    def spoil_next_commit(self, fault, then_down=False):
        """The database gets the COMMIT if `fault` is "answered", never if it is "lost", and on `deliver` if "late"."""
        self._commit_fault = fault, then_down

    def deliver(self):
        database, commit = self._late.pop()
        with database:
            database.sendall(commit)
            database.recv(65536)

    def server_close(self):
        self.shutdown()
        for database, _ in self._late:
            database.close()
        super().server_close()


class _Connection(socketserver.BaseRequestHandler):
    is_mute = False

    def handle(self):
        relay, client = self.server, self.request
        if relay.is_down:
            return
        relay.connections.append(self)
        with socket.socket(socket.AF_UNIX) as database, suppress(OSError):
            database.connect(relay.target)
            while True:
                source = select.select([client, database], [], [])[0][0]
                if not (data := source.recv(65536)):
                    return
                if source is client and data.endswith(b"COMMIT\0") and relay._commit_fault:
                    (fault, relay.is_down), relay._commit_fault = relay._commit_fault, None
                    if fault != "lost":
                        relay._late.append((database.dup(), data))
                    if fault == "answered":
                        relay.deliver()
                    return
                if not self.is_mute:
                    (database if source is client else client).sendall(data)
