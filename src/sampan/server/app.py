"""The web application: its parts, its routes, and one shape for every error."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from sqlalchemy.exc import SQLAlchemyError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware

from sampan.engine.api.errors import Error
from sampan.server.advice import deps as advice_deps
from sampan.server.advice import routes as advice_routes
from sampan.server.advice.pool import AdvicePool
from sampan.server.catalog import public_routes as catalog_public_routes
from sampan.server.catalog import routes as catalog_routes
from sampan.server.catalog.game_loader import GameLoader
from sampan.server.catalog.served_games import ServedGames
from sampan.server.db.storage import Storage
from sampan.server.decks import public_routes as deck_public_routes
from sampan.server.decks import routes as deck_routes
from sampan.server.http import assets
from sampan.server.http.error_responses import status_and_problem
from sampan.server.http.rate_limits import Rates
from sampan.server.http.security import SecurityMiddleware, Site
from sampan.server.lab import deps as lab_deps
from sampan.server.lab import routes as lab_routes
from sampan.server.lab.queue import LabQueue
from sampan.server.lessons import routes as lesson_routes
from sampan.server.matchmaking import routes as matchmaking_routes
from sampan.server.packs import import_routes
from sampan.server.packs import routes as pack_routes
from sampan.server.packs.checks import PackChecker
from sampan.server.packs.stored_packs import StoredPacks
from sampan.server.printing import deps as printing_deps
from sampan.server.printing import routes as printing_routes
from sampan.server.profiles import device_routes
from sampan.server.profiles import routes as profile_routes
from sampan.server.puzzles import routes as puzzle_routes
from sampan.server.ratings import public_routes as rating_public_routes
from sampan.server.ratings import routes as rating_routes
from sampan.server.replays import routes as replay_routes
from sampan.server.replays.store import ReplayStore
from sampan.server.results import deps as result_deps
from sampan.server.results import routes as result_routes
from sampan.server.results.recorder import ResultRecorder
from sampan.server.sessions.queries import cookie_name
from sampan.server.sessions.watch import SessionWatch
from sampan.server.tables import public_routes as table_public_routes
from sampan.server.tables import queries as table_queries
from sampan.server.tables import routes as table_routes
from sampan.server.tables import websocket
from sampan.server.tables.bot_pools import BotPools
from sampan.server.tables.competitive import renew_seats
from sampan.server.tables.manager import TableManager
from sampan.server.tables.table import Table
from sampan.server.tables.time_limits import Uptime
from sampan.server.tournaments import queries as tournament_queries
from sampan.server.tournaments import routes as tournament_routes
from sampan.server.tournaments.runner import TournamentRunner
from sampan.server.workers.periodic import repeating
from sampan.server.workers.pool import WorkerPool
from sampan.server.workshop import routes as workshop_routes

_LONGEST_JOB_S = 120
# How often the server looks for what another process has ended, or a crash has left undone.
_CHECKING_S = 3.0


@dataclass(frozen=True, kw_only=True)
class Services(advice_deps.Services, lab_deps.Services, printing_deps.Services, result_deps.Services):
    """What all the features' routes need. These extend the others' `Services`."""


async def _problem(_: Request, error: Exception) -> JSONResponse:
    status, problem = status_and_problem(error)
    return JSONResponse(problem, status, {"WWW-Authenticate": "Bearer"} if status == 401 else None)


def _pack_for_guests(storage: Storage, place_id: str) -> str | None:
    return table_queries.pack_of_room(storage, place_id) or tournament_queries.pack_of(storage, place_id)


def create_app(
    storage: Storage, served_games: ServedGames, site: Site, wall: Callable[[], float] = time.time
) -> FastAPI:
    rates = Rates()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with AsyncExitStack() as closing:
            closing.callback(storage.close)
            # Background work has a process of its own, and yields the processor, so that it holds up nobody's move.
            background_workers = WorkerPool(1, niceness=10, seconds=_LONGEST_JOB_S)
            printers = WorkerPool(1, niceness=10, seconds=_LONGEST_JOB_S)
            bot_workers, advice_pool, lab_queue = BotPools(), AdvicePool(), LabQueue()
            for workers in (bot_workers, background_workers, printers, advice_pool, lab_queue):
                closing.callback(workers.close)
            replay_store = ReplayStore(storage, background_workers)
            checker = PackChecker(served_games)
            closing.callback(checker.close)
            loader = GameLoader(served_games, StoredPacks(storage, checker), partial(_pack_for_guests, storage))

            async def on_finish(table: Table) -> None:
                await asyncio.gather(recorder.record(table), replay_store.save_match(table))

            manager = TableManager(storage, loader, bot_workers, Uptime(wall), on_finish)
            closing.push_async_callback(manager.close)
            tournament_runner = TournamentRunner(storage, loader, manager)
            recorder = ResultRecorder(storage, loader, manager, tournament_runner)
            session_watch = SessionWatch(storage)
            for job in (
                session_watch.check,
                manager.forget_removed,
                partial(renew_seats, manager),
                recorder.catch_up,
                tournament_runner.advance_all,
            ):
                await closing.enter_async_context(repeating(job, _CHECKING_S))
            if storage.is_shared:
                # It needs the postgres extra.
                from sampan.server.db.pg_notify import NotifyListener

                loop = asyncio.get_running_loop()
                notify_listener = NotifyListener(
                    storage, lambda table_id: loop.call_soon_threadsafe(manager.on_remote_write, table_id)
                )
                closing.callback(notify_listener.close)
                manager.uptime.since -= notify_listener.seconds_served
            app.state.services = Services(
                storage=storage,
                served_games=served_games,
                checker=checker,
                loader=loader,
                manager=manager,
                replay_store=replay_store,
                background_workers=background_workers,
                printers=printers,
                advice_pool=advice_pool,
                lab_queue=lab_queue,
                tournament_runner=tournament_runner,
                recorder=recorder,
                session_watch=session_watch,
                session_cookie=cookie_name(storage),
                wall=wall,
                rates=rates,
                site=site,
            )
            yield

    # FastAPI's own documentation pages load scripts from another host.
    app = FastAPI(title="Sampan", lifespan=lifespan, openapi_url="/api/openapi.json", docs_url=None, redoc_url=None)
    for open_to_all in (
        catalog_public_routes,
        table_public_routes,
        websocket,
        deck_public_routes,
        rating_public_routes,
    ):
        app.include_router(open_to_all.router, prefix="/api")
    for private in (
        advice_routes,
        deck_routes,
        catalog_routes,
        lab_routes,
        lesson_routes,
        import_routes,
        printing_routes,
        pack_routes,
        puzzle_routes,
        table_routes,
        replay_routes,
        workshop_routes,
        profile_routes,
        device_routes,
        rating_routes,
        result_routes,
        matchmaking_routes,
        tournament_routes,
    ):
        app.include_router(private.router, prefix="/api/client", include_in_schema=False)
    app.include_router(assets.router)
    for kind in (Error, RequestValidationError, HTTPException, SQLAlchemyError):
        app.add_exception_handler(kind, _problem)
    app.add_middleware(GZipMiddleware, minimum_size=2000, compresslevel=3)
    app.add_middleware(SecurityMiddleware, site=site, rates=rates)
    return app
