"""The whole import: from the file's bytes to the files of a pack."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from sampan.cards.language.tokens import folded
from sampan.cards.packs.card_pool import CardPool
from sampan.cards.packs.pack_reader import FORMAT, read_pack
from sampan.cards.sheets.export import as_csv
from sampan.cards.sheets.files import unreadable
from sampan.cards.sheets.headers import SET_ASIDE
from sampan.cards.sheets.rows import set_aside_mark
from sampan.games.gwent.importer.compiling import Compilation, KoreanCheck
from sampan.games.gwent.importer.decks import faction_decks
from sampan.games.gwent.importer.rows import Candidate, candidates_of
from sampan.games.gwent.importer.source import Published, read_published
from sampan.games.gwent.spec.base import ROW_EFFECTS, GwentSpec
from sampan.i18n.system_errors import cause_of
from sampan.i18n.text import Text, bilingual

_UNRELEASED = bilingual("It was never released.", "출시되지 않은 카드입니다.")


@dataclass(frozen=True)
class Unsupported:
    id: str
    name: Text
    reason: Text

    @property
    def is_released(self) -> bool:
        return self.reason != _UNRELEASED


@dataclass(frozen=True)
class Imported:
    playable: list[str]
    unsupported: list[Unsupported]
    korean: KoreanCheck
    # The pack's files, by their paths within its folder.
    files: dict[str, str]

    def write(self, folder: Path) -> None:
        """Write the pack's files, but never over a file that differs, which may hold someone's rewordings."""
        contents = {folder / name: text.encode() for name, text in self.files.items()}
        try:
            for path, content in contents.items():
                if path.exists() and path.read_bytes() != content:
                    en, ko = (
                        "It exists, and would be lost. Choose another folder.",
                        "이미 있는 파일입니다. 다른 폴더를 고르세요.",
                    )
                    raise unreadable(path, en, ko)
            for path, content in contents.items():
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
        except (OSError, ValueError) as error:
            raise unreadable(
                folder, "Cannot write there ({why}).", "쓸 수 없습니다({why}).", why=cause_of(error)
            ) from None


def import_published(spec: GwentSpec, data: bytes, file_name: str) -> Imported:
    cards = read_published(data, file_name, spec.id)
    usable = [card for card in cards if card.fields.get("released", True) and not card.fault]
    candidates = [candidate for card in usable for candidate in candidates_of(card, spec.id == "gwent-beta")]
    candidates = _without_repeats(candidates + _fixtures(spec))
    compilation = Compilation(spec, candidates)
    reasons = {id(each.card): each.reason for each in candidates if each.card}
    unsupported = [
        Unsupported(card.id, card.name, reason) for card in cards if (reason := reasons.get(id(card), _left_out(card)))
    ]
    decks = {f"published-{faction.value}": (faction, text) for faction, text in faction_decks(spec, compilation.pool)}
    titles = "".join(
        f'{name} = {{ en = "{faction.spelled("en")} (published)", ko = "{faction.spelled("ko")} (정식 카드)" }}\n'
        for name, (faction, _) in decks.items()
    )
    return Imported(
        [each.card.id for each in candidates if each.card and not each.reason],
        unsupported,
        compilation.korean,
        {
            "pack.toml": f'format = {FORMAT}\ngame = "{spec.id}"\n\n[decks]\n{titles}',
            "cards.csv": _sheet(spec, candidates),
            **{f"decks/{name}.txt": text for name, (_, text) in decks.items()},
        },
    )


def _left_out(card: Published) -> Text:
    return card.fault or _UNRELEASED


def _fixtures(spec: GwentSpec) -> list[Candidate]:
    """Our own row effects and stratagem, so that the pack can be played alone."""
    built_in = read_pack(spec.built_in, spec).cards
    pool = CardPool(spec, [card for card in built_in if card["type"] in (*ROW_EFFECTS, "stratagem")])
    return [Candidate(None, card.name, pool.cells(card), "", card["text"]) for card in pool.cards.values()]


def _without_repeats(candidates: list[Candidate]) -> list[Candidate]:
    """Keep the first definition of each row effect. A built-in one lends it a Korean name and an emblem."""
    first: dict[str, Candidate] = {}
    for candidate in candidates:
        if candidate.card is None:
            earlier = first.setdefault(folded(candidate.cells["id"]), candidate)
            earlier.name, earlier.cells["icon"] = candidate.name, candidate.cells.get("icon", "")
    return [candidate for candidate in candidates if candidate.card] + list(first.values())


def _sheet(spec: GwentSpec, candidates: Sequence[Candidate]) -> str:
    used = [column.name for column in spec.columns if column.name not in ("name", "id", "picture", "flavor")]
    rows = [dict(candidate.cells) for candidate in candidates]
    for candidate, cells in zip(candidates, rows, strict=True):
        if candidate.reason:
            cells[SET_ASIDE] = f"{candidate.reason['en']} {set_aside_mark(cells)}"
    return as_csv(["id", "name_en", "name_ko", *used, SET_ASIDE], rows)
