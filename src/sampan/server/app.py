"""The web application: its parts, its routes, and one shape for every error."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from sqlalchemy.exc import SQLAlchemyError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware

from sampan.engine.errors import Error
from sampan.server import assets
from sampan.server.advisers import Advisers
from sampan.server.archive import Archive
from sampan.server.bot_pools import BotPools
from sampan.server.clocks import Uptime
from sampan.server.dealer import Dealer
from sampan.server.error_responses import status_and_problem
from sampan.server.guards import Guard, Rates, Site
from sampan.server.hall import Hall
from sampan.server.laboratory import Laboratory
from sampan.server.library import Library
from sampan.server.pack_checks import PackChecker
from sampan.server.routes import (
    advice,
    building,
    decks,
    games,
    lab,
    lessons,
    packs,
    printing,
    public,
    pushes,
    replays,
    saved_packs,
    tables,
    workshop,
)
from sampan.server.routes.context import Parts
from sampan.server.storage import Storage
from sampan.server.workers import Workers

_CHORE_S = 120


async def _problem(_: Request, error: Exception) -> JSONResponse:
    status, problem = status_and_problem(error)
    return JSONResponse(problem, status, {"WWW-Authenticate": "Bearer"} if status == 401 else None)


def create_app(storage: Storage, library: Library, site: Site, wall: Callable[[], float] = time.time) -> FastAPI:
    rates = Rates()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with AsyncExitStack() as closing:
            closing.callback(storage.close)
            # Chores have a process of their own, and yield the processor, so that they hold up nobody's move.
            thinkers, chores = BotPools(), Workers(1, niceness=10, seconds=_CHORE_S)
            advisers, laboratory, printers = Advisers(), Laboratory(), Workers(1, niceness=10, seconds=_CHORE_S)
            for workers in (thinkers, chores, printers, advisers, laboratory):
                closing.callback(workers.close)
            archive = Archive(storage, chores)
            checker = PackChecker(library)
            closing.callback(checker.close)
            dealer = Dealer(library, storage, checker)
            hall = Hall(storage, dealer, thinkers, Uptime(wall), archive.keep)
            closing.push_async_callback(hall.close)
            if storage.is_shared:
                # It needs the postgres extra.
                from sampan.server.notices import Notices

                loop = asyncio.get_running_loop()
                notices = Notices(storage, lambda table_id: loop.call_soon_threadsafe(hall.hear, table_id))
                closing.callback(notices.close)
                hall.uptime.since -= notices.seconds_served
            app.state.parts = Parts(
                storage, library, checker, dealer, hall, archive, chores, printers, advisers, laboratory, rates, site
            )
            yield

    # FastAPI's own documentation pages load scripts from another host.
    app = FastAPI(title="Sampan", lifespan=lifespan, openapi_url="/api/openapi.json", docs_url=None, redoc_url=None)
    for open_to_all in (public, pushes, decks):
        app.include_router(open_to_all.router, prefix="/api")
    for private in (advice, building, games, lab, lessons, packs, printing, saved_packs, tables, replays, workshop):
        app.include_router(private.router, prefix="/api/client", include_in_schema=False)
    app.include_router(assets.router)
    for kind in (Error, RequestValidationError, HTTPException, SQLAlchemyError):
        app.add_exception_handler(kind, _problem)
    app.add_middleware(GZipMiddleware, minimum_size=2000, compresslevel=3)
    app.add_middleware(Guard, site=site, rates=rates)
    return app
