"""`sampan cards stage`."""

from typing import Annotated

import typer

from sampan.cards.game_spec import CardDefinition
from sampan.cards.packs.card_pool import CardPool
from sampan.cards.packs.progress import counted
from sampan.cards.problems import Invalid
from sampan.cli.common import WRONG, CliLanguage, GameId, Json, Lang, Packs, local, show, show_json
from sampan.cli.compile_progress import progress_shown
from sampan.engine.api.errors import Error
from sampan.engine.api.options import settle_options
from sampan.games.catalog import load_cards, spec_of
from sampan.games.staging import staging_for
from sampan.i18n.text import bilingual, clipped, localized


def stage_cards(
    game_id: GameId,
    pack: Packs = None,
    card: Annotated[
        list[str] | None,
        typer.Option(
            "--card",
            metavar="ID",
            help="A card's id or name. May be repeated. By default the packs' cards, or else every built-in one.",
        ),
    ] = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same result.")] = 0,
    as_json: Json = False,
    lang: Lang = None,
) -> None:
    """Play each card in many positions, and report the abilities that never took effect. Exits with 1 if any did not.

    Example: sampan cards stage gwent --pack my-cards.xlsx
    """
    spec = spec_of(spec_of(game_id).cards_id)
    loaded = load_cards(spec, pack or [], settle_options(spec.options, {}))
    if loaded.problems:
        raise Invalid(loaded.problems)
    pool = loaded.pool
    ids = [_found(pool, name).id for name in card or ()] or [each.id for own in loaded.packs for each in own.cards]
    cards = [pool.cards[card_id] for card_id in dict.fromkeys(ids if card or pack else pool.cards)]
    staging = staging_for(pool)
    with progress_shown(bilingual("Staging cards", "카드 시험 중")):
        results = [staging.stage(each, seed) for each in counted(cards)]
    idle = [each for each in results if each.idle]
    if as_json:
        described = [
            {
                "id": staged.id,
                "name": local(staged.name),
                "positions": staged.positions,
                "idle": [
                    {"column": each.column, "ability": local(each.ability), "part": each.part and local(each.part)}
                    for each in staged.idle
                ],
            }
            for staged in results
        ]
        show_json({"seed": seed, "cards": described})
    else:
        has_columns = sum(column.kind == "text" for column in spec.columns) > 1
        columns = {column.name: column for column in spec.columns}
        for staged in idle:
            en, ko = "{card} ({id}), in {n} positions:", "{card} ({id}), 상황 {n}개에서:"
            show(localized(en, ko, card=staged.name, id=staged.id, n=staged.positions))
            for each in staged.idle:
                place = f"{columns[each.column].title(CliLanguage.language())}: " if has_columns else ""
                show(f"  {place}{local(each.sentence())}")
        en = "Cards staged: {n}. With text that never took effect: {idle}."
        ko = "시험한 카드 {n}장, 효과를 내지 못한 능력이 있는 카드 {idle}장."
        show(localized(en, ko, n=len(results), idle=len(idle)))
    raise typer.Exit(WRONG if idle else 0)


def _found(pool: CardPool, name: str) -> CardDefinition:
    card = pool.cards.get(name) or pool.find(name)
    if card is None:
        en = "There is no card “{name}”. To list them: sampan cards list {game}"
        ko = "“{name}” 카드는 없습니다. 목록을 보려면: sampan cards list {game}"
        raise Error(localized(en, ko, name=clipped(name), game=pool.spec.id))
    return card
