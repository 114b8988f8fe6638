"""Builds the client and compiles the engine into the wheel. An editable install gets neither."""

import runpy
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ROOT = Path(__file__).parent
NO_COMPILER = 3
node = runpy.run_path(str(ROOT / "tools" / "node.py"))


def report(message: str) -> None:
    print(f"sampan: {message}", file=sys.stderr, flush=True)


def build_client(work: Path) -> Path:
    """In a copy, so that the checkout's own node_modules are left alone."""
    shutil.copytree(ROOT / "web", work / "web", ignore=shutil.ignore_patterns("node_modules"))
    for pages in ("rules", "glossary"):
        shutil.copytree(ROOT / "docs" / pages, work / "docs" / pages)
    report("building the browser client")
    node["npm"](work / "web", "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error")
    node["npm"](work / "web", "run", "--silent", "build", "--", "--logLevel=warn")
    report("the browser client is built")
    return work / "src" / "sampan" / "server" / "static"


def compile_engine(work: Path) -> list[Path]:
    report("compiling the engine, which takes a minute or two")
    work.mkdir()
    done = subprocess.run([sys.executable, str(ROOT / "tools" / "compile_engine.py"), str(ROOT / "src"), str(work)])
    if done.returncode == NO_COMPILER:
        report("found no C compiler with Python's headers, so the engine stays uncompiled: it works, but slowly")
        return []
    done.check_returncode()
    return [file for file in (work / "lib").rglob("*") if file.is_file()]


class Hook(BuildHookInterface[Any]):
    def dependencies(self) -> list[str]:
        return [] if node["has_node"]() else [node["REQUIREMENT"]]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        self.work = tempfile.TemporaryDirectory(prefix="sampan-", ignore_cleanup_errors=True)
        work = Path(self.work.name)
        with ThreadPoolExecutor() as pool:
            client = pool.submit(build_client, work)
            binaries = compile_engine(work / "engine")
            build_data["force_include"][str(client.result())] = "sampan/server/static"
        for binary in binaries:
            build_data["force_include"][str(binary)] = binary.relative_to(work / "engine" / "lib").as_posix()
        if binaries:
            build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if version != "editable":
            self.work.cleanup()
