"""Generate the browser client's types from the server's schema.

python tools/client_types.py            write web/src/api/schema.d.ts
python tools/client_types.py --check    fail if that file is stale
python tools/client_types.py --print    print the JSON Schema that it is made from
"""

import argparse
import importlib
import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from pydantic import BaseModel, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema
from typing_extensions import is_typeddict

import sampan.server

WEB = Path(__file__).resolve().parent.parent / "web"
TYPES = WEB / "src" / "api" / "schema.d.ts"
CONVERTER = WEB / "node_modules" / "json-schema-to-typescript" / "dist" / "src" / "cli.js"
BANNER = "// Generated from the server's schema by tools/client_types.py. Do not edit."


class UntitledFields(GenerateJsonSchema):
    """A schema generator that gives fields no titles, each of which would become a TypeScript alias."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def is_shape(value: object) -> bool:
    if not isinstance(value, type) or not value.__module__.startswith("sampan."):
        return False
    return bool(value.model_fields) if issubclass(value, BaseModel) else is_typeddict(value)


def schema_modules() -> list[str]:
    """Every module of the server whose name ends in "schema"."""
    server = Path(sampan.server.__file__).parent
    files = sorted(file.relative_to(server).with_suffix("") for file in server.rglob("*schema.py"))
    return [".".join(("sampan", "server", *file.parts)) for file in files]


def json_schema() -> dict[str, Any]:
    modules = map(importlib.import_module, schema_modules())
    shapes = {name: value for module in modules for name, value in vars(module).items() if is_shape(value)}
    roots, definitions = TypeAdapter.json_schemas(
        [(name, "validation", TypeAdapter(shape)) for name, shape in shapes.items()], schema_generator=UntitledFields
    )
    return {"title": "Shape", "anyOf": [roots[key] for key in sorted(roots)], **definitions}


def typescript(document: dict[str, Any]) -> str:
    node = shutil.which("node")
    if node is None or not CONVERTER.exists():
        sys.exit("Generating the client's types needs Node.js on PATH, and `npm ci` run in web/.")
    options = ["--no-additionalProperties", "--maxItems=-1", "--style.printWidth=120", f"--bannerComment={BANNER}"]
    converted = subprocess.run(
        [node, str(CONVERTER), *options], input=json.dumps(document), capture_output=True, encoding="utf-8", check=False
    )
    if converted.returncode:
        sys.exit(f"json-schema-to-typescript failed:\n{converted.stderr}")
    return converted.stdout


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--check", action="store_true")
    mode.add_argument("--print", action="store_true")
    arguments = parser.parse_args()
    if arguments.print:
        print(json.dumps(json_schema(), indent=2))
        return
    fresh = typescript(json_schema())
    if not arguments.check:
        TYPES.write_text(fresh, encoding="utf-8", newline="\n")
    elif not TYPES.exists() or TYPES.read_text(encoding="utf-8") != fresh:
        sys.exit("web/src/api/schema.d.ts is stale. Run: python tools/client_types.py")


if __name__ == "__main__":
    main()
