"""Work that is done every few seconds, for as long as the server runs."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from sqlalchemy.exc import SQLAlchemyError

_log = logging.getLogger(__name__)


@asynccontextmanager
async def repeating(job: Callable[[], Awaitable[None]], seconds: float) -> AsyncIterator[None]:
    async def repeat() -> None:
        while True:
            await asyncio.sleep(seconds)
            try:
                await job()
            except SQLAlchemyError:
                # Requests log an outage, and the next run makes up for this one.
                continue
            except Exception:
                _log.exception("Periodic work failed, and will be tried again")

    task = asyncio.create_task(repeat())
    try:
        yield
    finally:
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)
