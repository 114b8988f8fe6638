"""Make the C that mypyc writes quicker to run and to compile. None of this changes what it computes."""

import re
import sys
from collections import Counter, defaultdict
from importlib.metadata import version
from pathlib import Path

# The mypy whose output all this was checked against.
KNOWN_MYPY = "2.5."
FAST_PATHS = Path(__file__).with_name("fast_paths.h")
MODULE_PREFIX = "__native_sampan___"
HEADERS = '#include "__native_native.h"\n#include "__native_internal_native.h"\n'
UNOPTIMISED = """
#if defined(__clang__)
#define SAMPAN_UNOPTIMISED __attribute__((optnone))
#elif defined(__GNUC__)
#define SAMPAN_UNOPTIMISED __attribute__((optimize("O0")))
#else
#define SAMPAN_UNOPTIMISED
#endif
"""

REWRITES = {
    # Two thirds of the C runs once, or only when plain Python calls in: module bodies, wrappers and accessors.
    # Not optimising those halves the build. The public State's wrappers are hot, and stay optimised.
    "cold functions": (
        r"^(?=char CPyDef_\w*___top_level__\(void\) \{$"
        r"|PyObject \*CPyPy_(?!state_)\w*\(.*\{$"
        r"|(?!state_)\w+_[gs]et_\w+\(.*void \*closure\)$"
        r"|\w+_(?:new|vectorcall|vtable_setup)\(.*\)$)",
        "SAMPAN_UNOPTIMISED ",
    ),
    # An acyclic object has no collector's header, which is where the trashcan would write.
    "acyclic deallocation": (
        r"^\{\n    CPy_TRASHCAN_BEGIN\(.*\n(    \w+_clear\(.*\n)    .*tp_free.*\n    CPy_TRASHCAN_END\(self\)$",
        r"{\n\1    sampan_release((PyObject *)self, sizeof(*self));",
    ),
    "untrack": (
        r"^char CPyDef_collector___untrack\(PyObject \*(\w+)\) \{$",
        r"\g<0>\n    if (PyType_IS_GC(Py_TYPE(\1))) PyObject_GC_UnTrack(\1);",
    ),
}
ACYCLIC_CLASS = re.compile(r"_dealloc\((\w+) \*self\)\n\{\n.*\n    sampan_release")


def rewritten(code: str, uses: Counter[str]) -> str:
    for name, (pattern, replacement) in REWRITES.items():
        code, count = re.subn(pattern, replacement, code, flags=re.MULTILINE)
        uses[name] += count
    for struct in ACYCLIC_CLASS.findall(code):
        code = code.replace(f"({struct} *)type->tp_alloc(type, 0)", f"({struct} *)sampan_allocate(type, sizeof(*self))")
    return code


def tuned(sources: list[str]) -> list[str]:
    """Join each folder's modules, so that they are inlined into each other and the headers are read only once."""
    if not version("mypy").startswith(KNOWN_MYPY):
        print(f"sampan: the tuning of mypyc's C is for mypy {KNOWN_MYPY}x, so it is left out", file=sys.stderr)
        return sources
    folders: defaultdict[Path, list[Path]] = defaultdict(list)
    others = []
    for source in map(Path, sources):
        if source.name.startswith(MODULE_PREFIX):
            folders[source.with_name(source.name.rpartition("___")[0] + ".c")].append(source)
        else:
            others.append(source)
    uses: Counter[str] = Counter()
    prelude = HEADERS + UNOPTIMISED + FAST_PATHS.read_text("utf-8")
    for joined, modules in folders.items():
        joined.write_text(prelude + "".join(rewritten(file.read_text("utf-8"), uses) for file in modules), "utf-8")
    for name in (name for name, count in uses.items() if not count):
        print(f"sampan: this mypyc's output has no place for the tuning of {name}, so it is left out", file=sys.stderr)
    # The largest first, so that the cores finish together.
    return [str(file) for file in sorted([*folders, *others], key=lambda file: -file.stat().st_size)]
