"""Run every linter, build the compiled wheel, and run the tests on it."""

import argparse
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path

import node
import quick
from environments import ROOT, Environment, digest

WEB = ROOT / "web"
PYTEST = ("-m", "pytest", "-q", "-rfEs", "--numprocesses", "auto", "--maxprocesses", "4", "--dist", "worksteal")
# The same record must give the same match, compiled or not.
ALSO_UNCOMPILED = (
    "tests/test_golden.py",
    "tests/games/test_records.py",
    "tests/test_interface.py",
    # It can count the engine's calls only here.
    "tests/engine/test_budget.py::test_a_thought_takes_work_in_proportion_to_its_iterations",
)


def prepare(environment: Environment) -> None:
    sources = digest(("requirements", "pyproject.toml"))
    if not environment.is_current("tools", sources):
        print("Installing the tools", flush=True)
        environment.create()
        # Most of their modules are never imported, and Python compiles the others when they are.
        environment.install_tools("dev", "--compile" if sys.dont_write_bytecode else "--no-compile")
        environment.install("--no-deps", "--no-build-isolation", "--editable", ".")
        environment.mark("tools", sources)


def lint(environment: Environment, *, python: bool = True, client: bool = True) -> list[str]:
    """Run the linters and the client's unit tests, and return the names of those that failed."""
    checks: dict[str, Callable[[], None]] = {}
    if python:
        checks |= {
            "ruff check": lambda: environment.run("-m", "ruff", "check"),
            "ruff format": lambda: environment.run("-m", "ruff", "format", "--check"),
            "mypy --strict": lambda: environment.run("-m", "mypy"),
            "import-linter": lambda: environment.run(environment.programs / "lint-imports", "--no-logo"),
        }
    if client:
        install_client_tools(environment)
        checks |= {
            "the client's types": lambda: environment.run("tools/client_types.py", "--check"),
            "tsc and Biome": lambda: node.npm(WEB, "run", "--silent", "check"),
            "the client's unit tests": lambda: node.npm(WEB, "test", "--silent"),
        }
    return [name for name, check in checks.items() if not passes(name, check)]


def install_client_tools(environment: Environment) -> None:
    packages = digest(("web/package-lock.json",))
    if not environment.is_current("npm", packages) or not (WEB / "node_modules").is_dir():
        node.npm(WEB, "ci", "--include=dev", "--no-audit", "--no-fund", "--loglevel=error")
        environment.mark("npm", packages)


def check_quickly(environment: Environment, selection: quick.Selection) -> list[str]:
    def test(arguments: list[str]) -> subprocess.CompletedProcess[bytes]:
        command = [str(environment.python), *PYTEST, f"--ignore={quick.BROWSER_TESTS}", *arguments]
        return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)

    def report(run: Future[subprocess.CompletedProcess[bytes]]) -> None:
        sys.stdout.buffer.write(run.result().stdout)
        sys.stdout.flush()
        run.result().check_returncode()

    # The linters leave a core idle, so the tests run beside them, and their output waits its turn.
    with ThreadPoolExecutor() as pool:
        runs = {}
        if selection.tests:
            runs[" ".join(selection.tests)] = pool.submit(test, selection.tests)
        if selection.sample:
            runs["a sample of the tests"] = pool.submit(test, ["-m", "quick"])
        failed = lint(environment, python=selection.python_linters, client=selection.client)
        return failed + [name for name, run in runs.items() if not passes(name, partial(report, run))]


def check_fully(environment: Environment, *, source: bool, wheel: bool) -> list[str]:
    failed = []
    # The linters leave a core idle, so the wheel is built beside them.
    with ThreadPoolExecutor() as pool:
        installed = None if source else pool.submit(install_wheel, environment)
        if not wheel:
            failed += lint(environment) + check_source(environment, () if source else ALSO_UNCOMPILED)
        if installed:
            failed += check_wheel(environment, installed)
    return failed


def check_source(environment: Environment, tests: tuple[str, ...]) -> list[str]:
    def test() -> None:
        if not tests:
            node.npm(WEB, "run", "--silent", "build", "--", "--logLevel=warn")
        environment.run(*PYTEST, *tests)

    return [] if passes("the source", test) else ["the source"]


def install_wheel(environment: Environment) -> Path:
    target = environment.folder / "compiled"
    shutil.rmtree(target, ignore_errors=True)
    environment.install("--no-deps", "--target", target, environment.build_wheel())
    return target


def check_wheel(environment: Environment, installed: Future[Path]) -> list[str]:
    def test() -> None:
        # Ahead of the editable install, for the tests and for the processes that they start.
        os.environ["PYTHONPATH"] = str(installed.result())
        environment.run("-c", "import sampan, sys; sys.exit(0 if sampan.COMPILED else 'The wheel is not compiled.')")
        environment.run(*PYTEST)

    return [] if passes("the compiled wheel", test) else ["the compiled wheel"]


def passes(name: str, check: Callable[[], None]) -> bool:
    print(f"\n== {name}", flush=True)
    try:
        check()
    except subprocess.CalledProcessError:
        return False
    return True


def main() -> None:
    parser = argparse.ArgumentParser(prog="./check", description=__doc__)
    parts = parser.add_mutually_exclusive_group()
    parts.add_argument("--wheel", action="store_true", help="leave out the linters")
    parts.add_argument("--source", action="store_true", help="run the tests on the uncompiled source instead")
    parts.add_argument(
        "--quick",
        nargs="*",
        metavar="PATH",
        help="compile nothing and start no browser: run the linters, and the tests of these paths or a sample of all",
    )
    parser.add_argument("--prepared", action="store_true", help=argparse.SUPPRESS)
    parser.add_argument("--only-prepare", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    try:
        selection = None if arguments.quick is None else quick.select(arguments.quick)
    except quick.BadPathError as error:
        parser.error(str(error))
    environment = Environment(".venv")
    try:
        if not arguments.prepared:
            prepare(environment)
            if arguments.only_prepare:
                return
            # Go on inside it, where a Node.js from PyPI can be found.
            os.environ["PATH"] = os.pathsep.join([str(environment.programs), os.environ["PATH"]])
            sys.exit(subprocess.run([environment.python, __file__, "--prepared", *sys.argv[1:]]).returncode)
        if selection:
            failed = check_quickly(environment, selection)
        else:
            failed = check_fully(environment, source=arguments.source, wheel=arguments.wheel)
    except subprocess.CalledProcessError:
        sys.exit("Could not install the tools, for the reason above.")
    if failed:
        sys.exit(f"\nFailed: {', '.join(failed)}")
    print("\nThe quick checks passed. ./check runs them all." if selection else "\nAll checks passed.")


if __name__ == "__main__":
    main()
