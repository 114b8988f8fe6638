"""Arrange the C that mypyc writes so that it compiles sooner. Nothing here changes what it does."""

import re
import sys
from collections import defaultdict
from importlib.metadata import version
from pathlib import Path

# The mypy whose output this was checked against.
KNOWN_MYPY = "2.5."
MODULE_PREFIX = "__native_sampan___"
PRELUDE = """\
#include "__native_native.h"
#include "__native_internal_native.h"
#if defined(__clang__)
#define SAMPAN_UNOPTIMISED __attribute__((optnone))
#elif defined(__GNUC__)
#define SAMPAN_UNOPTIMISED __attribute__((optimize("O0")))
#else
#define SAMPAN_UNOPTIMISED
#endif
"""
# Two thirds of the C runs once, or only when plain Python calls in: module bodies, wrappers and accessors.
# Not optimising those halves the build. The public State's wrappers are hot, and stay optimised.
COLD_FUNCTION = re.compile(
    r"^(?=char CPyDef_\w*___top_level__\(void\) \{$"
    r"|PyObject \*CPyPy_(?!(?:match_)?state_)\w*\(.*\{$"
    r"|(?!(?:match_)?state_)\w+_[gs]et_\w+\(.*void \*closure\)$"
    r"|\w+_(?:new|vectorcall|vtable_setup)\(.*\)$)",
    re.MULTILINE,
)


def tuned(sources: list[str]) -> list[str]:
    """Join each folder's modules, so that the headers are read only once, and leave cold functions unoptimised."""
    if not version("mypy").startswith(KNOWN_MYPY):
        sys.exit(f"sampan: compiling the engine needs mypy {KNOWN_MYPY}x, and this is {version('mypy')}")
    folders: defaultdict[Path, list[Path]] = defaultdict(list)
    others = []
    for source in map(Path, sources):
        if source.name.startswith(MODULE_PREFIX):
            folders[source.with_name(source.name.rpartition("___")[0] + ".c")].append(source)
        else:
            others.append(source)
    for joined, modules in folders.items():
        code = "".join(file.read_text("utf-8") for file in modules)
        joined.write_text(PRELUDE + COLD_FUNCTION.sub("SAMPAN_UNOPTIMISED ", code), "utf-8")
    # The largest first, so that the cores finish together.
    return [str(file) for file in sorted([*folders, *others], key=lambda file: -file.stat().st_size)]
