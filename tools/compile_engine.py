"""Compile the engine, the games and the bots with mypyc.

Usage: compile_engine.py SOURCE_ROOT OUT_FOLDER. It exits with 3 if there is no C compiler.
"""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from mypyc.build import mypycify
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from tune_c import tuned

NO_COMPILER = 3
# The modules in these folders are compiled, since playouts or a server's pushes run them. Their subfolders are not.
COMPILED_FOLDERS = (
    "engine",
    "engine/ui",
    "effects",
    "effects/combat",
    "effects/ui",
    "games/*/rules",
    "games/*/modes",
    "games/*/phrases",
    "games/*/ai",
    "games/*/ui",
    "bots/search",
)
# The server reads the annotations of `view_types`. The others would only lengthen the build.
LEFT_UNCOMPILED = ("__init__", "view_types", "log_text", "illegal_moves", "svg")


class ParallelBuild(build_ext):
    """Compiles an extension's files on all cores, where setuptools would use one."""

    def build_extensions(self) -> None:
        compiler: Any = self.compiler
        compile_in_turn = compiler.compile
        total, done = sum(len(extension.sources) for extension in self.extensions), []

        def compile_one(source: str, **options: Any) -> list[str]:
            objects: list[str] = compile_in_turn([source], **options)
            done.append(source)
            if len(done) % 10 == 0:
                print(f"sampan: compiled {len(done)} of {total} C files", file=sys.stderr, flush=True)
            return objects

        with ThreadPoolExecutor(os.cpu_count()) as pool:

            def compile_together(sources: list[str], **options: Any) -> list[str]:
                jobs = [pool.submit(compile_one, source, **options) for source in sources]
                return [built for job in jobs for built in job.result()]

            if compiler.compiler_type == "unix":
                compiler.compile = compile_together
                for extension in self.extensions:
                    extension.extra_compile_args = [*extension.extra_compile_args, "-fvisibility=hidden", "-Wno-error"]
            super().build_extensions()


def translate(out: Path) -> list[Extension]:
    sources = (file for folder in COMPILED_FOLDERS for file in Path("sampan").glob(f"{folder}/*.py"))
    files = sorted(str(file) for file in sources if file.stem not in LEFT_UNCOMPILED)
    # A build's environment lacks the libraries that Sampan imports.
    flags = [
        "--no-site-packages",
        "--ignore-missing-imports",
        "--follow-imports=silent",
        "--config-file=",
        f"--cache-dir={out / 'mypy'}",
    ]
    extensions: list[Any] = mypycify(
        flags + files,
        opt_level="2",
        debug_level="0",
        multi_file=True,
        group_name="sampan.engine.native",
        target_dir=str(out / "c"),
    )
    for extension in extensions:
        # mypyc writes the group's headers into its package's folder, and then does not look there.
        extension.include_dirs.append(str(out / "c" / "sampan" / "engine"))
    # The others are shims that import the group's library.
    group = max(extensions, key=lambda extension: len(extension.sources))
    group.sources = tuned(group.sources)
    return extensions


def build(extensions: list[Extension], out: Path) -> None:
    os.chdir(out)
    command = [
        "--quiet",
        "build_ext",
        "--build-lib",
        "lib",
        "--build-temp",
        "temp",
        "--parallel",
        str(os.cpu_count() or 1),
    ]
    setup(
        name="sampan", ext_modules=extensions, packages=[], cmdclass={"build_ext": ParallelBuild}, script_args=command
    )


def has_compiler(out: Path) -> bool:
    out.mkdir()
    (out / "probe.c").write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
    try:
        build([Extension("probe", ["probe.c"])], out)
    except SystemExit:
        return False
    return True


def main(source: Path, out: Path) -> None:
    if not has_compiler(out / "probe"):
        sys.exit(NO_COMPILER)
    os.chdir(source)
    build(translate(out), out)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve())
