"""From a game's cards to a print job: plain data, which another process can set."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from sampan.cards.edition import DeckLine, Design
from sampan.cards.files import read_bytes
from sampan.engine.errors import Error
from sampan.engine.shapes import Language, Text
from sampan.engine.words import say
from sampan.games.game import Game
from sampan.printing.gwent import GwentLook
from sampan.printing.looks import Look
from sampan.printing.one_punch import PunchLook
from sampan.printing.pixel_tactics import PixelLook
from sampan.printing.prose import plain

Paper = Literal["a4", "letter"]
PAPERS: tuple[Paper, ...] = ("a4", "letter")
MOST_CARDS = 1000

_LOOKS: dict[str, type[Look]] = {"gwent": GwentLook, "pixel-tactics": PixelLook, "one-punch": PunchLook}


@dataclass(frozen=True)
class Order:
    """How to print. `cards_only` leaves out the keywords and the play sheet."""

    paper: Paper
    language: Language
    title: str = ""
    cards_only: bool = False


@dataclass(frozen=True)
class PrintedCard:
    id: str
    name: Text
    copies: int
    icon: str
    picture: bytes | None
    face: dict[str, Any]


@dataclass(frozen=True)
class Job:
    has_sprites: bool
    signs: dict[str, str]
    cards: list[PrintedCard]
    pages: dict[str, Any]


def deck_job(game: Game, lines: Sequence[DeckLine], order: Order) -> Job:
    """Every copy, the leader or nexus first, and then the tokens that they make."""
    look = _LOOKS[game._edition.family](game, order.language)
    listed = sorted(lines, key=lambda line: (not game._edition.heading(line.card), line.card.name[order.language]))
    return _job(look, [*listed, *look.made_by(lines)], order)


def pack_job(game: Game, without_pack: Game | None, order: Order) -> Job:
    """One of each card that a pack adds or changes, or with no pack of every card, and of each that those make."""
    look = _LOOKS[game._edition.family](game, order.language)
    others = {card.file for card in without_pack._pool.cards.values()} if without_pack else ()
    own = [card for card in game._pool.cards.values() if card.file not in others]
    own.sort(key=lambda card: (card.file, card.row or 0))
    made = [line.card for line in look.made_by(DeckLine(card, 1) for card in own)]
    return _job(look, [DeckLine(card, 1) for card in dict.fromkeys([*own, *made])], order)


def _job(look: Look, lines: Sequence[DeckLine], order: Order) -> Job:
    copies: dict[Design, int] = {}
    for line in lines:
        copies[line.card] = copies.get(line.card, 0) + line.count
    _check_count(sum(copies.values()))
    language, edition = order.language, look.pool.edition
    keywords = {each["name"][language]: each["text"][language] for card in copies for each in look.pool.glossed(card)}
    pages = {
        "family": edition.family,
        "paper": order.paper,
        "language": language,
        "title": " · ".join(filter(None, [edition.name[language], " ".join(order.title.split())])),
        "scale": look.local(
            "Print at 100%: a card is 63 × 88 mm.", "실제 크기(100%)로 인쇄하세요. 카드는 63 × 88mm입니다."
        ),
        "credit": look.local(
            "Made with Sampan, an unofficial fan project. Emblems: game-icons.net, CC BY 3.0.",
            "비공식 팬 프로젝트 삼판으로 만들었습니다. 문양: game-icons.net, CC BY 3.0.",
        ),
        "keywords-title": look.local("Keywords", "키워드"),
        "keywords": [] if order.cards_only else [(name, plain(text)) for name, text in sorted(keywords.items())],
        "sheet": None if order.cards_only else look.play_sheet(),
    }
    cards = [_printed(look, card, count) for card, count in copies.items()]
    return Job(look.has_sprites, dict(look.signs), cards, pages)


def _check_count(count: int) -> None:
    if not count:
        raise Error(say("There are no cards to print.", "인쇄할 카드가 없습니다."))
    if count > MOST_CARDS:
        en = "That is {count} cards, and one PDF holds {most}. Print them in parts, as deck lists."
        ko = "카드가 {count}장입니다. PDF 하나에는 {most}장까지 들어가니 덱 목록으로 나누어 인쇄하세요."
        raise Error(say(en, ko, count=f"{count:,}", most=f"{MOST_CARDS:,}"))


def _printed(look: Look, card: Design, copies: int) -> PrintedCard:
    face = {"name": plain(card.name[look.language]), "flavor": plain(card["flavor"]), **look.face(card)}
    picture = read_bytes(card.picture) if card.picture else None
    return PrintedCard(card.id, card.name, copies, card["icon"] or look.usual_icon(card), picture, face)
