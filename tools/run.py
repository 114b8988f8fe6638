"""Build Sampan if its sources have changed, then run it with these arguments."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from environments import WHEEL_SOURCES, Environment, digest


def step(number: int, text: str) -> None:
    print(f"[{number}/3] {text}", file=sys.stderr, flush=True)


def install_libraries(environment: Environment) -> None:
    """Install the libraries, without those for printing where Typst has no wheel: the games must still start."""
    try:
        environment.install("--only-binary", "typst", "-r", "requirements/print.txt")
    except subprocess.CalledProcessError:
        environment.install("-r", "requirements/run.txt")
        print("Going on without printing, whose libraries cannot be installed here.", file=sys.stderr)
        print("인쇄용 라이브러리를 설치할 수 없어 인쇄 기능 없이 계속합니다.", file=sys.stderr)


def build(environment: Environment) -> None:
    step(1, "Fetching the build tools")
    environment.create()
    environment.install_tools("build", "--no-compile")
    step(2, "Building Sampan. This happens once, and again only after its sources change.")
    with ThreadPoolExecutor() as pool:
        libraries = pool.submit(install_libraries, environment)
        wheel = environment.build_wheel()
        libraries.result()
    step(3, "Installing it")
    environment.install("--no-deps", "--force-reinstall", wheel)


def main() -> None:
    environment, sources = Environment(".venv-run"), digest(WHEEL_SOURCES)
    if not environment.is_current("sampan", sources):
        try:
            build(environment)
        except subprocess.CalledProcessError:
            sys.exit("The build failed, for the reason above. It needs to reach PyPI and the npm registry.")
        except KeyboardInterrupt:
            sys.exit(130)
        environment.mark("sampan", sources)
    os.execv(environment.python, [str(environment.python), "-P", "-m", "sampan", *sys.argv[1:]])


if __name__ == "__main__":
    main()
