"""Finding a saved pack's faults. A worker process compiles a large one, and leaves its text in the parse cache."""

import asyncio
import tempfile
import threading
import time
from collections.abc import Sequence
from concurrent.futures import Future, wait
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from sampan.cards.packs.progress import watched_by
from sampan.cards.programs.readings import Reading
from sampan.cards.sheets.headers import SET_ASIDE
from sampan.engine.api.errors import Error
from sampan.games.catalog import load_game
from sampan.i18n.text import bilingual, clipped, joined, localized
from sampan.server.catalog.schema import PackProblem
from sampan.server.catalog.served_games import ServedGames
from sampan.server.errors import Refused
from sampan.server.packs.content import PackContent, card_name
from sampan.server.packs.loading import Faults, load_playable
from sampan.server.packs.rereading import reread
from sampan.server.packs.schema import PackCheck
from sampan.server.packs.store import StoredPack
from sampan.server.workers.pool import WorkerPool
from sampan.server.workers.process import JobFailed

LONGEST_COMPILE_S = 300
MOST_WAITING = 8
# A pack with less text than this compiles sooner than a worker starts.
SMALL_PACK_CHARACTERS = 10_000
_ANSWER_WITHIN_S = 0.4
_KEPT = 100
# Built-in cards, the pack, and texts that name a restored card are counted apart. Each leaves this share to the next.
_HELD_BACK = 0.25


@dataclass(frozen=True)
class Verdict:
    faults: Faults
    # The rows that give cards.
    played: frozenset[int]
    # Of texts that are now read differently than when they were saved.
    notes: list[PackProblem]
    # For the pack to keep, since it lacks them.
    readings: dict[str, Reading]


@dataclass(frozen=True)
class _Job:
    revision: int
    verdict: Future[Verdict]
    # Where the worker writes the share that it has done.
    progress: Path


def _examine(content: PackContent, others: Sequence[Path], alone: bool, progress: Path) -> Verdict:
    deadline = time.monotonic() + LONGEST_COMPILE_S
    rounds = 0

    def report(done: int, total: int) -> None:
        nonlocal rounds
        rounds += done == 0
        if time.monotonic() > deadline:
            en = "The pack takes over {most} seconds to compile. Split it into smaller ones."
            raise Error(
                localized(en, "팩을 읽는 데 {most}초가 넘게 걸립니다. 팩을 나눠 주세요.", most=LONGEST_COMPILE_S)
            )
        # When the server stops, the folder goes and this fails, which ends the work.
        if done % 10 == 0:
            progress.write_text(str(1 - _HELD_BACK ** (rounds - 1) * (1 - (1 - _HELD_BACK) * done / total)))

    with watched_by(report):
        game, cards, faults = load_playable(
            content, lambda texts: load_game(content.game, [*others, texts], None, {}, alone), Faults()
        )
    return Verdict(faults, frozenset(cards), *reread(content, game.pool, cards))


class PackChecker:
    """Finds and caches saved packs' faults. Make it in the event loop, and call its methods in a thread."""

    def __init__(self, served_games: ServedGames) -> None:
        self._served_games = served_games
        self._loop = asyncio.get_running_loop()
        self._workers = WorkerPool(1, niceness=10)
        self._folder = tempfile.TemporaryDirectory(prefix="sampan-checks-", ignore_cleanup_errors=True)
        self._lock = threading.Lock()
        # A pack has one job at a time, however often it is saved meanwhile.
        self._jobs: dict[tuple[str, bool], _Job] = {}

    def close(self) -> None:
        for job in list(self._jobs.values()):
            job.verdict.cancel()
        self._folder.cleanup()
        self._workers.close()

    def progress_file(self, key: str) -> Path:
        """Where a worker may write how far it has come, until the server stops."""
        return Path(self._folder.name, key.encode().hex())

    def verdict(self, pack: StoredPack, alone: bool = False) -> Verdict:
        while (job := self._job(pack, alone)).revision != pack.revision:
            wait([job.verdict])
        return job.verdict.result()

    def check(self, pack: StoredPack, alone: bool, pictures: Sequence[str]) -> PackCheck:
        """The pack's problems, or how far the check has come if it does not finish in a moment."""
        job, rows = self._job(pack, alone), pack.content.rows
        wait([job.verdict], _ANSWER_WITHIN_S)
        check: PackCheck = {
            "revision": pack.revision,
            "name": pack.content.name,
            "done": len(rows),
            "total": len(rows),
            "problems": None,
            "playable": 0,
            "left_out": [],
        }
        if job.revision != pack.revision or not job.verdict.done():
            return check | {"done": int(_share_done(job) * len(rows))}
        verdict = job.verdict.result()
        problems = [*verdict.faults.problems, *_notices(pack.content, verdict, pictures)]
        left_out = [card_name(rows[index]) for index in sorted(_left_out(pack.content, verdict))]
        problems.sort(key=lambda problem: len(rows) if problem["row"] is None else problem["row"])
        return check | {"problems": problems, "playable": len(verdict.played), "left_out": left_out}

    def new_readings(self, pack: StoredPack, alone: bool) -> dict[str, Reading]:
        """The readings that the pack lacks and its check has found. There are none until the check has finished."""
        job = self._jobs.get((pack.id, alone))
        is_known = job and job.revision == pack.revision and job.verdict.done() and not job.verdict.exception()
        return job.verdict.result().readings if job and is_known else {}

    def _job(self, pack: StoredPack, alone: bool) -> _Job:
        content, key = pack.content, (pack.id, alone)
        progress = self.progress_file(f"check {pack.id} {alone}")
        work = (content, [] if alone else self._served_games.packs_for(content.game), alone, progress)
        with self._lock:
            job = self._jobs.get(key)
            if job and (not job.verdict.done() or (job.revision == pack.revision and _is_final(job.verdict))):
                return job
            cells = sum(len(cell) for row in content.rows for cell in row.values())
            is_small = cells + len(content.settings) < SMALL_PACK_CHARACTERS
            self._make_room(is_small)
            progress.unlink(missing_ok=True)
            verdict = Future() if is_small else asyncio.run_coroutine_threadsafe(self._run(*work), self._loop)
            job = self._jobs[key] = _Job(pack.revision, verdict, progress)
        if is_small:
            try:
                with self._served_games.loading:
                    verdict.set_result(_examine(*work))
            except Exception as error:
                verdict.set_exception(error)
        return job

    async def _run(self, content: PackContent, others: Sequence[Path], alone: bool, progress: Path) -> Verdict:
        return await self._workers.run(_examine, content, others, alone, progress)

    def _make_room(self, is_small: bool) -> None:
        finished = [key for key, job in self._jobs.items() if job.verdict.done()]
        if not is_small and len(self._jobs) - len(finished) >= MOST_WAITING:
            en = "The server is busy compiling other packs. Try again in a moment."
            raise Refused(429, en, "서버가 다른 팩을 읽고 있습니다. 잠시 뒤에 다시 하세요.")
        for key in finished[:-_KEPT]:
            self._jobs.pop(key).progress.unlink(missing_ok=True)


def _is_final(verdict: Future[Verdict]) -> bool:
    """Whether it would come out the same again, as it need not if the worker died."""
    return isinstance(verdict.exception(), Error | None) and not isinstance(verdict.exception(), JobFailed)


def _share_done(job: _Job) -> float:
    with suppress(OSError, ValueError):
        return float(job.progress.read_text())
    return 0.0


def _left_out(content: PackContent, verdict: Verdict) -> set[int]:
    aside = {index for index, row in enumerate(content.rows) if SET_ASIDE in row}
    return (aside - verdict.played) | verdict.faults.rows


def _notices(content: PackContent, verdict: Verdict, pictures: Sequence[str]) -> list[PackProblem]:
    """Problems that do not stop a pack from loading: rows that are set aside, and missing pictures."""
    advice = bilingual("Edit the text to clear this note.", "문장을 고치면 이 알림은 사라집니다.")
    notices: list[PackProblem] = [{**note, "text": joined([note["text"], advice], " ")} for note in verdict.notes]
    for index in _left_out(content, verdict) - verdict.faults.rows:
        why = content.rows[index][SET_ASIDE].rpartition("#")[0].strip()
        en, ko = "It is set aside until its text is changed. {why}", "능력 문장을 고칠 때까지 빼 둔 카드입니다. {why}"
        notices.append({"row": index, "column": "text", "text": localized(en, ko, why=bilingual(why, ""))})
    found = content.pictures_among(pictures)
    for index, row in enumerate(content.rows):
        if row.get("picture", "").strip() and index not in found:
            en = "The pack has no picture “{name}”, so the card shows its emblem."
            ko = "팩에 “{name}” 그림이 없어서 카드에 문양이 대신 나옵니다."
            notices.append({"row": index, "column": "picture", "text": localized(en, ko, name=clipped(row["picture"]))})
    return notices
