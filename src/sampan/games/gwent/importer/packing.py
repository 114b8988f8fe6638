"""The whole import: from the files' bytes to the files of a pack."""

from collections.abc import Sequence

from sampan.cards.packs.card_definition import OTHER_NAMES
from sampan.cards.packs.card_pool import CardPool
from sampan.cards.packs.imported import Imported, NotedCard, SourceFile, Unsupported
from sampan.cards.packs.pack_reader import FORMAT, TextPack, read_pack, read_text_pack
from sampan.cards.problems import Invalid
from sampan.cards.sheets.export import as_csv
from sampan.cards.sheets.headers import SET_ASIDE
from sampan.cards.sheets.rows import set_aside_mark
from sampan.cards.staging.imported_cards import idle_cards
from sampan.cards.staging.search import Staging
from sampan.games.gwent.importer.compiling import Compilation
from sampan.games.gwent.importer.decks import faction_decks
from sampan.games.gwent.importer.fixtures import with_fixtures
from sampan.games.gwent.importer.rows import Candidate, candidates_of
from sampan.games.gwent.importer.source import read_published
from sampan.games.gwent.spec.arranger import GwentArranger
from sampan.games.gwent.spec.base import GwentSpec
from sampan.games.gwent.spec.homecoming import is_usual_stratagem
from sampan.i18n.text import bilingual

_UNRELEASED = bilingual("It was never released.", "출시되지 않은 카드입니다.")
_SHEET = "cards.csv"
# The number that a spreadsheet gives the row under the header.
_FIRST_ROW = 2


def import_published(spec: GwentSpec, files: Sequence[SourceFile]) -> Imported:
    file, built_in = read_published(files, spec.id), read_pack(spec.built_in, spec).cards
    usable = [card for card in file.cards if card.is_released and not card.fault]
    candidates = with_fixtures(spec, [each for card in usable for each in candidates_of(card, file)], file, built_in)
    compilation = Compilation(spec, candidates, file, built_in)
    candidates = _without_spare_stratagem(candidates, compilation)
    pool, sheet = _settled(spec, candidates, compilation)
    cards = sorted(pool.cards.values(), key=lambda card: card.row or 0)
    for target in (pool, CardPool(spec, [*built_in, *cards], set_aside=pool.set_aside.values())):
        target.cache_programs(cards)

    reasons = {id(each.card): each.reason for each in candidates if each.card}
    unsupported = [
        Unsupported(card.id, card.name, reason, reason != _UNRELEASED)
        for card in file.cards
        if (reason := reasons.get(id(card), card.fault or _UNRELEASED))
    ]
    playable = [(each.card, pool.cards[each.cells["id"]], each) for each in candidates if each.card and not each.reason]
    reworded = [
        NotedCard(source.id, source.name, pool.info(card)["text"])
        for source, card, each in playable
        if each.has_own_wording
    ]
    return Imported(
        [source.id for source, *_ in playable],
        unsupported,
        compilation.korean,
        {_SHEET: sheet, **_settings_and_decks(spec, pool, "official" if file.is_modern else "")},
        reworded,
        *idle_cards(Staging(GwentArranger(pool)), [card for _, card, _ in playable]),
    )


def _without_spare_stratagem(candidates: list[Candidate], compilation: Compilation) -> list[Candidate]:
    """Our stratagem is only for a file that lacks the usual one."""
    if any(each.card and not each.reason and is_usual_stratagem(compilation.faces[each]) for each in candidates):
        return [each for each in candidates if each.card or each.cells["type"] != "stratagem"]
    return candidates


def _settled(spec: GwentSpec, candidates: Sequence[Candidate], compilation: Compilation) -> tuple[CardPool, str]:
    """The sheet, and its cards as it gives them. A card that would not load from it is refused."""
    while True:
        compilation.refuse_dependants()
        sheet = _sheet(spec, candidates, compilation)
        pack = read_text_pack(TextPack({_SHEET: sheet}), spec)
        pool = CardPool(spec, pack.cards, set_aside=pack.set_aside)
        for card in pack.cards:
            tree = compilation.program(candidates[(card.row or 0) - _FIRST_ROW])
            # Else it has a tag that this pool lacks or spells otherwise, and is read again.
            if tree is None or not pool.language.unknown_names(tree):
                card.programs["text"] = tree
        problems = [*pack.problems, *pool.compile(cached=False)]
        if not problems:
            return pool, sheet
        for problem in problems:
            if problem.row is None or problem.row < _FIRST_ROW:
                raise Invalid(problems)
            candidates[problem.row - _FIRST_ROW].reason = problem.text


def _sheet(spec: GwentSpec, candidates: Sequence[Candidate], compilation: Compilation) -> str:
    rows = [
        {**each.cells, SET_ASIDE: f"{each.reason['en']} {set_aside_mark(each.cells)}"}
        if each.reason
        else {**each.cells, "text": compilation.printed(each)}
        for each in candidates
    ]
    columns = [column for column in (*spec.columns, OTHER_NAMES) if column.name not in ("name", "id")]
    used = [column.name for column in columns if column.required or any(row.get(column.name) for row in rows)]
    return as_csv(["id", "name_en", "name_ko", *used, SET_ASIDE], rows)


def _settings_and_decks(spec: GwentSpec, pool: CardPool, preset: str) -> dict[str, str]:
    decks = {f"published-{faction.value}": (faction, text) for faction, text in faction_decks(spec, pool, preset)}
    settings = [f"format = {FORMAT}", f'game = "{spec.id}"', *([f'preset = "{preset}"'] if preset else ()), "\n[decks]"]
    settings += [
        f'{name} = {{ en = "{faction.spelled("en")} (published)", ko = "{faction.spelled("ko")} (정식 카드)" }}'
        for name, (faction, _) in decks.items()
    ]
    return {"pack.toml": "\n".join(settings) + "\n", **{f"decks/{name}.txt": text for name, (_, text) in decks.items()}}
