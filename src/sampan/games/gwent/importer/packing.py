"""The whole import: from the file's bytes to the files of a pack."""

from collections.abc import Sequence

from sampan.cards.language.tokens import folded
from sampan.cards.packs.card_pool import CardPool
from sampan.cards.packs.imported import Imported, Unsupported
from sampan.cards.packs.pack_reader import FORMAT, read_pack
from sampan.cards.sheets.export import as_csv
from sampan.cards.sheets.headers import SET_ASIDE
from sampan.cards.sheets.rows import set_aside_mark
from sampan.games.gwent.importer.compiling import Compilation
from sampan.games.gwent.importer.decks import faction_decks
from sampan.games.gwent.importer.rows import Candidate, candidates_of
from sampan.games.gwent.importer.source import Published, read_published
from sampan.games.gwent.importer.staging import idle_cards
from sampan.games.gwent.spec.base import ROW_EFFECTS, GwentSpec
from sampan.i18n.text import Text, bilingual

_UNRELEASED = bilingual("It was never released.", "출시되지 않은 카드입니다.")


def import_published(spec: GwentSpec, data: bytes, file_name: str) -> Imported:
    cards = read_published(data, file_name, spec.id)
    usable = [card for card in cards if card.fields.get("released", True) and not card.fault]
    candidates = [candidate for card in usable for candidate in candidates_of(card, spec.id == "gwent-beta")]
    candidates = _without_repeats(candidates + _fixtures(spec))
    compilation = Compilation(spec, candidates)
    reasons = {id(each.card): each.reason for each in candidates if each.card}
    unsupported = [
        Unsupported(card.id, card.name, reason, reason != _UNRELEASED)
        for card in cards
        if (reason := reasons.get(id(card), _left_out(card)))
    ]
    decks = {f"published-{faction.value}": (faction, text) for faction, text in faction_decks(spec, compilation.pool)}
    titles = "".join(
        f'{name} = {{ en = "{faction.spelled("en")} (published)", ko = "{faction.spelled("ko")} (정식 카드)" }}\n'
        for name, (faction, _) in decks.items()
    )
    idle, unstaged = idle_cards(compilation.pool, [each for each in candidates if not each.reason])
    return Imported(
        [each.card.id for each in candidates if each.card and not each.reason],
        unsupported,
        compilation.korean,
        {
            "pack.toml": f'format = {FORMAT}\ngame = "{spec.id}"\n\n[decks]\n{titles}',
            "cards.csv": _sheet(spec, candidates),
            **{f"decks/{name}.txt": text for name, (_, text) in decks.items()},
        },
        idle,
        unstaged,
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
