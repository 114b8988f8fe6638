"""Setting a job with Typst. Cards reach it as JSON, never as markup, in a folder outside which it can read nothing."""

import json
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sampan.cards.emblems import emblem_svg, emblems
from sampan.engine.extras import extra
from sampan.engine.shapes import Text
from sampan.engine.words import clipped, say
from sampan.printing.jobs import Job, PrintedCard
from sampan.printing.prose import legible

with extra("print"):
    import typst

    from sampan.printing import art, fonts

SMALLEST_LEGIBLE = 5
_TEMPLATES = Path(__file__).with_name("templates")
_NO_GLYPH = "□"
_MOST_QUOTED = 10


@dataclass(frozen=True)
class Printout:
    pdf: bytes
    pages: int
    cards: int
    # Each with the id of the card that it names.
    warnings: list[tuple[str, Text]]


def set_in_type(job: Job) -> Printout:
    with tempfile.TemporaryDirectory(prefix="sampan-print-") as folder:
        return _Press(job, Path(folder)).run()


class _Press:
    def __init__(self, job: Job, folder: Path) -> None:
        self._job, self._folder = job, folder
        self._warnings: list[tuple[str, Text]] = []
        shutil.copytree(_TEMPLATES, folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
        self._fonts = fonts.fonts_in(folder)

    def run(self) -> Printout:
        job = self._job
        faces = [self._face(card, number) for number, card in enumerate(job.cards)]
        if job.has_sprites:
            self._draw_sprites(faces)
        title, _ = _with_glyphs(legible(job.pages["title"]))
        signs = {sign: emblem_svg(icon) for sign, icon in job.signs.items()}
        compiler = self._compiler("main.typ", job.pages | {"title": title, "signs": signs, "faces": faces})
        pdf = compiler.compile(pdf_tags=False)
        assert isinstance(pdf, bytes)
        sizes: dict[int, float] = {}
        for number, size in json.loads(compiler.query("<fitted>", field="value")):
            sizes[number] = min(size, sizes.get(number, size))
        for number, size in sizes.items():
            if size < SMALLEST_LEGIBLE:
                en = "To fit, some of its type is {size} pt, which is hard to read. Shorten its text, name or tags."
                ko = "글자가 {size}pt로 줄어 읽기 어렵습니다. 능력이나 이름, 태그를 줄여 보세요."
                self._warn(job.cards[number], say(en, ko, size=f"{int(size * 10) / 10}"))
        count = len(json.loads(compiler.query("<page>")))
        return Printout(pdf, count, sum(card.copies for card in job.cards), self._warnings)

    def _compiler(self, template: str, data: object) -> typst.Compiler:
        (self._folder / "job.json").write_text(json.dumps(data), encoding="utf-8")
        return typst.Compiler(self._folder / template, root=self._folder, font_paths=self._fonts)

    def _warn(self, card: PrintedCard, text: Text) -> None:
        self._warnings.append((card.id, say("{card}: {text}", "{card}: {text}", card=card.name, text=text)))

    def _face(self, card: PrintedCard, number: int) -> dict[str, Any]:
        written, missing = _with_glyphs(json.dumps(card.face, ensure_ascii=False))
        if missing:
            quoted = ", ".join(f"{char} (U+{ord(char):04X})" for char in missing[:_MOST_QUOTED])
            en, ko = "The fonts lack {chars}, so □ is printed.", "글꼴에 없는 글자는 □로 인쇄됩니다: {chars}"
            self._warn(card, say(en, ko, chars=quoted + "…" * (len(missing) > _MOST_QUOTED)))
        face: dict[str, Any] = json.loads(written)
        face |= {"number": number, "copies": card.copies, "hue": art.hue_of(card.id), "emblem": emblem_svg(card.icon)}
        face["picture"] = self._picture(card, f"picture-{number}.jpg")
        if not face["picture"] and card.icon not in emblems():
            en, ko = "There is no emblem named “{icon}”.", "“{icon}” 문양은 없습니다."
            self._warn(card, say(en, ko, icon=clipped(card.icon)))
        return face

    def _picture(self, card: PrintedCard, file: str) -> str | None:
        if card.picture is None:
            return None
        if jpeg := art.as_jpeg(card.picture):
            (self._folder / file).write_bytes(jpeg)
            return file
        en = "Its picture is broken or too large, so its emblem is printed."
        self._warn(card, say(en, "그림이 깨졌거나 너무 커서 대신 문양을 인쇄합니다."))
        return None

    def _draw_sprites(self, faces: list[dict[str, Any]]) -> None:
        compiler = self._compiler("sprites.typ", [face["emblem"] for face in faces])
        drawn = compiler.compile(format="png", ppi=72)
        for face, emblem in zip(faces, drawn if isinstance(drawn, list) else [drawn], strict=True):
            assert emblem is not None
            for side, hue in (("hero", face["hue"]), ("leader", art.GOLD_HUE)):
                (self._folder / f"{side}-{face['number']}.png").write_bytes(art.sprite(emblem, hue))


def _with_glyphs(text: str) -> tuple[str, list[str]]:
    """The text with a box for each character that the fonts lack, and those characters."""
    missing = sorted(set(text) - fonts.printable())
    return text.translate(dict.fromkeys(map(ord, missing), _NO_GLYPH)), missing
