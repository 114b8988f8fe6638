"""Whom the running code works for. Workers are shared by it, and an error tells it what was stored."""

import asyncio
from collections import deque
from contextvars import ContextVar

from starlette.types import Message, Receive


class Requester:
    def __init__(self, visitor: str | None, receive: Receive | None = None) -> None:
        """`visitor` is None for the host. `receive` is that of the request which the current task answers."""
        self.visitor = visitor
        self.has_stored = False
        self._receive = receive
        self._task = asyncio.current_task() if receive else None
        self._read_ahead: deque[Message] = deque()

    @property
    def can_leave(self) -> bool:
        """False in a task that the request only started, since others may be waiting for that one too."""
        return self._task is asyncio.current_task()

    async def receive(self) -> Message:
        assert self._receive is not None
        return self._read_ahead.popleft() if self._read_ahead else await self._receive()

    async def wait_until_gone(self) -> None:
        assert self._receive is not None
        # An unread empty body may come before the disconnection. To read further would hoard what a socket sends.
        while len(self._read_ahead) < 2:
            self._read_ahead.append(message := await self._receive())
            if message["type"].endswith(".disconnect"):
                return
        await asyncio.Event().wait()


REQUESTER: ContextVar[Requester] = ContextVar("requester")


def requester() -> Requester:
    return REQUESTER.get(None) or Requester(None)
