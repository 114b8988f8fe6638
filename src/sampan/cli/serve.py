"""`sampan serve`, which is also what a bare `sampan` does."""

import sys
import threading
import webbrowser
from typing import Annotated

import typer

from sampan.cli.common import Lang, Packs, show
from sampan.engine.api.build import COMPILED
from sampan.engine.api.errors import Error
from sampan.i18n.text import localized

HOST = "127.0.0.1"
PORT = 8338

Host = Annotated[str, typer.Option(help="The address to listen on. 0.0.0.0 lets friends on your network in.")]
Port = Annotated[int, typer.Option(min=0, max=65535, help="The port. If it is busy, the next free one is taken.")]
Database = Annotated[
    str | None,
    typer.Option(metavar="URL", help="A SQLite file or postgresql://…; by default a file in your data folder."),
]
Url = Annotated[str | None, typer.Option(help="The address that others use, if a proxy or a name leads here.")]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Do not open the browser.")]


def serve(
    host: Host = HOST,
    port: Port = PORT,
    database: Database = None,
    pack: Packs = None,
    url: Url = None,
    no_browser: NoBrowser = False,
    lang: Lang = None,
) -> None:
    """Serve the games, and open them in the browser.

    Example: sampan serve --port 9000 --pack my-cards.xlsx
    """
    # The server's libraries take most of a second to import, which no other command should pay.
    import segno

    from sampan.server import launch
    from sampan.server.db.single_server import Running
    from sampan.server.http.host_access import LINK_MINUTES, host_link

    def invite(server: Running) -> None:
        # A log must not get the link.
        if sys.stdout.isatty():
            en = "Your own link, which lifts the limits in one browser (open it within {minutes} minutes): {at}"
            ko = "브라우저 하나에서 제한을 없애는 나만의 링크({minutes}분 안에 여세요): {at}"
            show(localized(en, ko, minutes=LINK_MINUTES, at=host_link(server.address, server.link_secret)))
        if server.shared:
            show(localized("Friends can join at {at}", "친구에게 보낼 주소: {at}", at=server.shared))
            segno.make_qr(server.shared).terminal(compact=True, border=2)
            sys.stdout.flush()

    def ready(server: Running) -> None:
        show(localized("Sampan is at {at} (Ctrl-C stops it)", "삼판 주소: {at} (Ctrl-C로 끝냅니다)", at=server.address))
        invite(server)
        if not COMPILED:
            en, ko = (
                "The engine is not compiled, so the computer plays weaker.",
                "엔진이 컴파일되지 않아 컴퓨터가 더 약하게 둡니다.",
            )
            show(localized(en, ko), error=True)
        if not no_browser:
            link = host_link(server.address, server.link_secret)
            threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()

    other = launch.serve(host, port, database, pack or [], url, ready)
    if other is None:
        return
    show(localized("Sampan is already running at {at}", "삼판이 이미 실행 중입니다: {at}", at=other.address))
    invite(other)
    if not no_browser:
        webbrowser.open(host_link(other.address, other.link_secret))
    asked = launch.flags_of(host, port, pack or [], url)
    if differing := [flag for flag in asked if asked[flag] != other.flags.get(flag)]:
        en = "It was started with a different {flags}. To change that, stop it first, or give another --database."
        ko = "실행 중인 삼판은 {flags} 값이 다릅니다. 바꾸려면 먼저 끝내거나 다른 --database를 주세요."
        raise Error(localized(en, ko, flags=", ".join(differing)))
