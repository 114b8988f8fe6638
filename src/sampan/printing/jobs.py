"""From a game's cards to a print job: plain data, which another process can set."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from sampan.cards.game_spec import CardDefinition, DeckLine
from sampan.cards.packs.pack_reader import MOST_CARDS
from sampan.cards.sheets.files import read_bytes
from sampan.engine.api.errors import Error
from sampan.games.loaded_game import LoadedGame
from sampan.games.registry import FAMILIES, import_part
from sampan.i18n.text import Language, Text, localized
from sampan.printing.layouts import Layout
from sampan.printing.text_runs import plain

Paper = Literal["a4", "letter"]
PAPERS: tuple[Paper, ...] = ("a4", "letter")
# The edge on which the printer turns the sheet.
Backs = Literal["long-edge", "short-edge"]
BACKS: tuple[Backs, ...] = ("long-edge", "short-edge")


@dataclass(frozen=True)
class Order:
    """How to print. `cards_only` leaves out the keywords and the play sheet."""

    paper: Paper
    language: Language
    title: str = ""
    cards_only: bool = False
    most_cards: int = MOST_CARDS
    # Of card text, which is what takes time and memory to lay out.
    most_characters: int | None = None
    # Finds a picture that is no file, by its address.
    stored_picture: Callable[[str], bytes | None] = lambda address: None
    backs: Backs | None = None


@dataclass(frozen=True, eq=False)
class PrintedCard:
    id: str
    name: Text
    copies: int
    icon: str
    picture: bytes | None
    picture_name: str
    face: dict[str, Any]


@dataclass(frozen=True)
class Job:
    has_sprites: bool
    signs: dict[str, str]
    cards: list[PrintedCard]
    pages: dict[str, Any]


def _layout(game: LoadedGame, order: Order) -> Layout:
    layout: type[Layout] = import_part(FAMILIES[game.spec.family].print_layout)
    return layout(game, order.language)


def deck_job(game: LoadedGame, lines: Sequence[DeckLine], order: Order) -> Job:
    """The job that prints a deck: every copy, the leader or nexus first, and then the tokens that they make."""
    layout = _layout(game, order)
    listed = sorted(lines, key=lambda line: (not game.spec.heading(line.card), line.card.name[order.language]))
    return _job(layout, [*listed, *layout.made_by(lines)], order)


def pack_job(game: LoadedGame, without_pack: LoadedGame | None, order: Order) -> Job:
    """The job that prints one of each card that a pack adds or changes, and of each token that those make.

    With no pack, it prints one of every card.
    """
    layout = _layout(game, order)
    others = {card.file for card in without_pack.pool.cards.values()} if without_pack else ()
    own = [card for card in game.pool.cards.values() if card.file not in others]
    own.sort(key=lambda card: (card.file, card.row or 0))
    made = [line.card for line in layout.made_by(DeckLine(card, 1) for card in own)]
    return _job(layout, [DeckLine(card, 1) for card in dict.fromkeys([*own, *made])], order)


def _job(layout: Layout, lines: Sequence[DeckLine], order: Order) -> Job:
    copies = Counter[CardDefinition]()
    for line in lines:
        copies[line.card] += line.count
    _check_size(copies, order)
    language, spec = order.language, layout.pool.spec
    keywords = {each["name"][language]: each["text"][language] for card in copies for each in layout.pool.glossed(card)}
    pages = {
        "family": spec.family,
        "paper": order.paper,
        "language": language,
        "title": " · ".join(filter(None, [spec.name[language], " ".join(order.title.split())])),
        "scale": layout.local(
            "Print at 100%: a card is 63 × 88 mm.", "실제 크기(100%)로 인쇄하세요. 카드는 63 × 88mm입니다."
        ),
        "credit": layout.local(
            "Made with Sampan, an unofficial fan project. Emblems: game-icons.net, CC BY 3.0.",
            "비공식 팬 프로젝트 삼판으로 만들었습니다. 문양: game-icons.net, CC BY 3.0.",
        ),
        "keywords-title": layout.local("Keywords", "키워드"),
        "keywords": [] if order.cards_only else [(name, plain(text)) for name, text in sorted(keywords.items())],
        "sheet": None if order.cards_only else layout.play_sheet(),
        "backs": order.backs,
        "back": {"name": spec.name[language], "icon": layout.back[0], "colour": layout.back[1]},
    }
    # Many cards may share one picture.
    picture_at = cache(lambda file, address: read_bytes(file) if file else order.stored_picture(address))
    cards = [_printed(layout, card, count, picture_at(card.picture, card["picture"])) for card, count in copies.items()]
    return Job(layout.has_sprites, dict(layout.signs), cards, pages)


def _check_size(copies: Counter[CardDefinition], order: Order) -> None:
    if not copies:
        raise Error(localized("There are no cards to print.", "인쇄할 카드가 없습니다."))
    if copies.total() > order.most_cards:
        en = "That is {count} cards, and the limit is {most}. Print them in parts, as decks."
        ko = "카드가 {count}장입니다. {most}장까지 인쇄할 수 있으니 덱으로 나누어 인쇄하세요."
        raise Error(localized(en, ko, count=f"{copies.total():,}", most=f"{order.most_cards:,}"))
    characters = sum(len(card[column]) for card in copies for column in (*card.programs, "flavor"))
    if order.most_characters is not None and characters > order.most_characters:
        en = "These cards have {count} characters of text, and the limit is {most}. Use “sampan cards print” for them."
        ko = "카드의 글이 {count}자입니다. {most}자까지 인쇄할 수 있으니 “sampan cards print”를 쓰세요."
        raise Error(localized(en, ko, count=f"{characters:,}", most=f"{order.most_characters:,}"))


def _printed(layout: Layout, card: CardDefinition, copies: int, picture: bytes | None) -> PrintedCard:
    face = {"name": plain(card.name[layout.language]), "flavor": plain(card["flavor"]), **layout.face(card)}
    return PrintedCard(
        card.id, card.name, copies, card["icon"] or layout.usual_icon(card), picture, card["picture"], face
    )
