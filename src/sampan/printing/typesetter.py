"""Setting a job with Typst. Cards reach it as JSON, never as markup, in a folder outside which it can read nothing."""

import hashlib
import io
import json
import shutil
import sysconfig
import tempfile
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from itertools import islice
from pathlib import Path
from typing import Any

from sampan.cards.packs.emblems import emblem_svg, emblems
from sampan.cards.packs.progress import counted
from sampan.engine.api.errors import Unreadable
from sampan.engine.api.extras import MissingExtra, extra
from sampan.i18n.text import Text, clipped, localized
from sampan.printing.jobs import Job, PrintedCard
from sampan.printing.text_runs import legible

if sysconfig.get_platform() == "win-arm64" and not find_spec("typst"):
    raise MissingExtra(
        localized(
            "Printing needs Typst, which has no build for Windows on ARM. To print, install Sampan with an x64 Python.",
            "인쇄에 필요한 Typst는 ARM용 윈도우 빌드가 없습니다. 인쇄하려면 x64용 파이썬으로 삼판을 설치해 주세요.",
        )
    )

with extra("print"):
    import pypdf
    import typst
    from pypdf.generic import NameObject

    from sampan.printing import art, fonts

SMALLEST_LEGIBLE = 5
# Whole pages of nine. Typst holds all that it lays out, some 2 MB a card, so a large job is set in parts.
_CARDS_AT_ONCE = 27
_CARDS_ON_A_PAGE = 9
_DUPLEX = {"long-edge": "/DuplexFlipLongEdge", "short-edge": "/DuplexFlipShortEdge"}
_TEMPLATES = Path(__file__).with_name("templates")
_MOST_QUOTED = 10


@dataclass(frozen=True)
class Printout:
    pdf: bytes
    pages: int
    cards: int
    # Each with the id of the card that it names.
    warnings: list[tuple[str, Text]]


def typeset(job: Job) -> Printout:
    with tempfile.TemporaryDirectory(prefix="sampan-print-") as folder:
        return _Typesetter(job, Path(folder)).run()


def _pages_of(compiler: typst.Compiler) -> list[pypdf.PageObject]:
    pdf = compiler.compile(pdf_tags=False)
    assert isinstance(pdf, bytes)
    return list(pypdf.PdfReader(io.BytesIO(pdf)).pages)


class _Typesetter:
    def __init__(self, job: Job, folder: Path) -> None:
        self._job, self._folder = job, folder
        shutil.copytree(_TEMPLATES, folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
        self._fonts = fonts.fonts_in(folder)
        title, _ = fonts.with_glyphs(legible(job.pages["title"]))
        signs = {sign: emblem_svg(icon) for sign, icon in job.signs.items()}
        back = job.pages["back"] | {"emblem": emblem_svg(job.pages["back"]["icon"])}
        self._pages: dict[str, Any] = job.pages | {"title": title, "signs": signs, "back": back}
        self._pdf = pypdf.PdfWriter()
        self._sheets = 0
        # By how many cards they have.
        self._backs: dict[int, pypdf.PageObject] = {}
        # A card's copies may fall in two parts, and it is warned of once.
        self._warnings: dict[PrintedCard, dict[str, Text]] = {card: {} for card in job.cards}

    def run(self) -> Printout:
        copies = [card for card in self._job.cards for _ in range(card.copies)]
        waiting = counted(copies)
        while part := Counter(islice(waiting, _CARDS_AT_ONCE)):
            self._set_cards(part)
        if self._pages["keywords"] or self._pages["sheet"]:
            self._add_pages(self._compiler("aids.typ"))
        self._pdf.add_metadata({"/Title": self._pages["title"]})
        # Viewers that heed this do not shrink the page to fit.
        preferences = self._pdf.create_viewer_preferences()
        preferences[NameObject("/PrintScaling")] = NameObject("/None")
        if self._pages["backs"]:
            preferences[NameObject("/Duplex")] = NameObject(_DUPLEX[self._pages["backs"]])
        file = io.BytesIO()
        self._pdf.write(file)
        warnings = [(card.id, text) for card, texts in self._warnings.items() for text in texts.values()]
        return Printout(file.getvalue(), len(self._pdf.pages), len(copies), warnings)

    def _set_cards(self, copies: Counter[PrintedCard]) -> None:
        faces = [self._face(card) | {"number": number, "copies": copies[card]} for number, card in enumerate(copies)]
        if self._job.has_sprites:
            self._draw_sprites(faces)
        compiler = self._compiler("cards.typ", faces)
        sizes = json.loads(compiler.query("<fitted>", field="value"))
        self._add_pages(compiler, copies.total())
        for number, card in enumerate(copies):
            if (size := min(size for face, size in sizes if face == number)) < SMALLEST_LEGIBLE:
                en = "To fit, some of its type is {size} pt, which is hard to read. Shorten its text, name or tags."
                ko = "글자가 {size}pt로 줄어 읽기 어렵습니다. 능력이나 이름, 태그를 줄여 보세요."
                self._warn(card, localized(en, ko, size=str(int(size * 10) / 10)))

    def _compiler(self, template: str, faces: Sequence[dict[str, Any]] = (), count: int = 0) -> typst.Compiler:
        data = self._pages | {"faces": faces, "count": count, "sheets-before": self._sheets}
        (self._folder / "job.json").write_text(json.dumps(data), encoding="utf-8")
        return typst.Compiler(self._folder / template, root=self._folder, font_paths=self._fonts)

    def _add_pages(self, compiler: typst.Compiler, cards: int = 0) -> None:
        """With backs, each page gets its other side. That of a play sheet is blank, since it may be cut up too."""
        for number, page in enumerate(_pages_of(compiler)):
            self._pdf.add_page(page)
            self._sheets += 1
            if self._pages["backs"] and cards:
                self._pdf.add_page(self._back_of(min(cards - number * _CARDS_ON_A_PAGE, _CARDS_ON_A_PAGE)))
            elif self._pages["backs"]:
                self._pdf.add_blank_page()

    def _back_of(self, cards: int) -> pypdf.PageObject:
        if cards not in self._backs:
            (self._backs[cards],) = _pages_of(self._compiler("backs.typ", count=cards))
        return self._backs[cards]

    def _warn(self, card: PrintedCard, text: Text) -> None:
        self._warnings[card][text["en"]] = localized("{card}: {text}", "{card}: {text}", card=card.name, text=text)

    def _face(self, card: PrintedCard) -> dict[str, Any]:
        written, missing = fonts.with_glyphs(json.dumps(card.face, ensure_ascii=False))
        if missing:
            quoted = ", ".join(f"{char} (U+{ord(char):04X})" for char in missing[:_MOST_QUOTED])
            en, ko = "The fonts lack {chars}, so □ is printed.", "글꼴에 없는 글자는 □로 인쇄됩니다: {chars}"
            self._warn(card, localized(en, ko, chars=quoted + "…" * (len(missing) > _MOST_QUOTED)))
        picture = self._picture(card)
        if not picture and card.icon not in emblems():
            en, ko = "There is no emblem named “{icon}”.", "“{icon}” 문양은 없습니다."
            self._warn(card, localized(en, ko, icon=clipped(card.icon)))
        return {**json.loads(written), "picture": picture, "emblem": emblem_svg(card.icon), "hue": art.hue_of(card.id)}

    def _picture(self, card: PrintedCard) -> str | None:
        if card.picture is None:
            return None
        file = self._folder / f"{hashlib.sha256(card.picture).hexdigest()}.jpg"
        if not file.exists():
            try:
                file.write_bytes(art.as_jpeg(card.picture, card.picture_name))
            except Unreadable as error:
                self._warn(
                    card, localized("{why} The emblem is printed.", "{why} 대신 문양을 인쇄합니다.", why=error.text)
                )
                return None
        return file.name

    def _draw_sprites(self, faces: Sequence[dict[str, Any]]) -> None:
        drawn = self._compiler("sprites.typ", faces).compile(format="png", ppi=72)
        assert drawn is not None
        for face, emblem in zip(faces, drawn if isinstance(drawn, list) else [drawn], strict=True):
            for side, hue in (("hero", face["hue"]), ("leader", art.GOLD_HUE)):
                (self._folder / f"{side}-{face['number']}.png").write_bytes(art.sprite(emblem, hue))
