"""The built client, and the emblems that come with it."""

from pathlib import Path

from fastapi import APIRouter, Response
from fastapi.responses import FileResponse

from sampan.cards.packs.emblems import STATIC, emblem_svg
from sampan.server.errors import Refused

_FOR_A_DAY = {"Cache-Control": "max-age=86400"}
_FOR_EVER = {"Cache-Control": "max-age=31536000, immutable"}
# Windows' registry may give scripts a type that browsers refuse to run.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".woff2": "font/woff2"}

router = APIRouter(include_in_schema=False)


@router.get("/api/emblems/{name}.svg")
def emblem(name: str) -> Response:
    svg = emblem_svg(name)
    if svg is None:
        raise Refused(404, "There is no such emblem.", "그런 문양은 없습니다.")
    return Response(svg, headers=_FOR_A_DAY, media_type=_TYPES[".svg"])


@router.get("/{path:path}")
def page(path: str) -> FileResponse:
    """A built file, or else the page, which routes by itself."""
    # Checked before the disk is touched: on Windows, merely resolving \\host\share makes a connection.
    plain = not any(mark in path for mark in ("..", "\\", ":", "\0")) and not path.startswith("/") and len(path) < 200
    if plain and (STATIC / path).is_file():
        headers = _FOR_EVER if path.startswith("assets/") else {"Cache-Control": "no-cache"}
        return FileResponse(STATIC / path, headers=headers, media_type=_TYPES.get(Path(path).suffix))
    if path.startswith(("api/", "assets/")):
        raise Refused(404, "There is nothing at this address.", "이 주소에는 아무것도 없습니다.")
    if not (STATIC / "index.html").is_file():
        en = "The client is not built. Run “npm ci” and “npm run build” in web/."
        raise Refused(503, en, "클라이언트가 빌드되지 않았습니다. web/에서 “npm ci”와 “npm run build”를 실행하세요.")
    return FileResponse(STATIC / "index.html", headers={"Cache-Control": "no-cache"})
