"""`sampan cards`."""

import gc
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from sampan.cards.packs.imported import NotedCard, SourceFile, Unsupported
from sampan.cards.sheets.files import read_bytes
from sampan.cli.card_table import described, show_table
from sampan.cli.check import check_cards
from sampan.cli.common import GameId, Json, Lang, Packs, local, show, show_json
from sampan.games.catalog import load_game
from sampan.i18n.text import localized

app = typer.Typer(
    no_args_is_help=True,
    help="List, check, stage, measure, import and print cards.\n\nExample: sampan cards list gwent",
)
# Python's 700 would have it go through the whole grammar again and again, though reading leaves few cycles.
_ALLOCATIONS_PER_COLLECTION = 50_000


@app.callback()
def _before_command(context: typer.Context, lang: Lang = None) -> None:
    context.call_on_close(partial(gc.set_threshold, *gc.get_threshold()))
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)


@app.command("list")
def list_cards(game_id: GameId, pack: Packs = None, as_json: Json = False, lang: Lang = None) -> None:
    """List a game's cards with their text.

    Example: sampan cards list one-punch --lang ko
    """
    pool = load_game(game_id, pack or []).pool
    if as_json:
        show_json(described(pool, pool.cards.values()))
    else:
        show_table(pool, pool.cards.values())


app.command("check")(check_cards)


def _with_reasons(cards: Iterable[Unsupported | NotedCard]) -> list[dict[str, str]]:
    return [{"id": card.id, "name": local(card.name), "reason": local(card.reason)} for card in cards]


def _show_noted(cards: Sequence[NotedCard], en: str, ko: str) -> None:
    if cards:
        show(localized(en, ko, n=len(cards)))
    for card in cards:
        show(f"  {card.id} {local(card.name)}: {local(card.reason)}")


@app.command("import")
def import_published(
    game_id: GameId,
    files: Annotated[
        list[Path],
        typer.Argument(help="JSON from gwent.one or in the gwent-data format. Files in other languages give names."),
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write the pack into.")],
    as_json: Json = False,
    lang: Lang = None,
) -> None:
    """Turn published Gwent cards into a pack, and list those that could not be read.

    Example: sampan cards import gwent cards.json --out published
    """
    # It brings in all of Gwent, which no other command should pay for.
    from sampan.games.importing import import_cards

    imported = import_cards(game_id, [SourceFile(str(file), read_bytes(file)) for file in files])
    imported.write(out)
    same, different = imported.korean.same, imported.korean.different
    if as_json:
        show_json(
            {
                "playable": imported.playable,
                "unsupported": _with_reasons(imported.unsupported),
                "reworded": _with_reasons(imported.reworded),
                "idle": _with_reasons(imported.idle),
                "unstaged": imported.unstaged,
                "korean": {"same": same, "different": different},
            }
        )
        return
    for each in imported.unsupported:
        if each.is_released:
            show(f"{each.id} {local(each.name)}: {local(each.reason)}")
    unreleased = sum(not each.is_released for each in imported.unsupported)
    show(
        localized(
            "Playable: {good} of {total} released cards ({unreleased} unreleased ones are left out).",
            "출시된 카드 {total}장 중 {good}장을 쓸 수 있습니다(미출시 카드 {unreleased}장 제외).",
            good=len(imported.playable),
            total=len(imported.playable) + len(imported.unsupported) - unreleased,
            unreleased=unreleased,
        )
    )
    en = "Played by Sampan's own wording, since they print too little: {n}"
    _show_noted(imported.reworded, en, "인쇄된 문구만으로는 알 수 없어 삼판이 쓴 문구로 플레이하는 카드: {n}장")
    en = "Playable, but with text that never took effect when the card was staged: {n}"
    _show_noted(imported.idle, en, "쓸 수는 있지만 시험에서 효과를 내지 못한 능력이 있는 카드: {n}장")
    if imported.unstaged:
        en = "The last {n} cards were not staged. To stage them: sampan cards stage {game} --pack {out}"
        ko = "마지막 {n}장은 시험하지 않았습니다. 시험하려면: sampan cards stage {game} --pack {out}"
        show(localized(en, ko, n=imported.unstaged, game=game_id, out=str(out)))
    if same or different:
        en = "English and Korean both compile for {both}, and give the same program for {same}. They differ for: {ids}"
        ko = "영어와 한국어가 모두 읽힌 카드 {both}장 중 {same}장이 같은 뜻입니다. 다른 카드: {ids}"
        show(localized(en, ko, both=len(same) + len(different), same=len(same), ids=", ".join(different) or "-"))
    en = "Reword the rest in {sheet}. To play: sampan serve --pack {out}"
    ko = "나머지는 {sheet}에서 고쳐 쓸 수 있습니다. 플레이하려면: sampan serve --pack {out}"
    show(localized(en, ko, sheet=str(out / "cards.csv"), out=str(out)))
