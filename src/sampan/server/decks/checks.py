"""What the server tells a deck builder of its cards, and of a draft."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import cast

from sampan.cards.decks.deck import deck_list, read_lines, set_aside_text
from sampan.cards.decks.deck_builder import Archetype, DeckBuilder
from sampan.cards.game_spec import CardDefinition, DeckLine
from sampan.cards.packs.card_definition import other_names
from sampan.cards.problems import Problem
from sampan.games.deck_builders import builder_for, deck_game
from sampan.games.loaded_game import LoadedGame
from sampan.i18n.text import Language, Text, bilingual, clipped, localized
from sampan.server.catalog.game_info import cards_info, game_info
from sampan.server.db.storage import Storage
from sampan.server.decks import queries as deck_queries
from sampan.server.decks import schema as deck_schema
from sampan.server.decks.schema import MOST_COPIES, MOST_DIFFERENT_CARDS
from sampan.server.decks.store import NamedDraft
from sampan.server.schema import AnyFaceInfo

_MOST_BARS = 11
_MOST_UNREAD = 30

builder_of = lru_cache(maxsize=16)(builder_for)


@lru_cache(maxsize=8)
def catalogue(game: LoadedGame, of_pack: frozenset[str]) -> deck_schema.Catalogue:
    builder, info = builder_of(game), game_info(game)
    faces, facets = cards_info(game, game.pool.cards), builder.facets()
    values: dict[str, dict[str, Text]] = {facet.key: {} for facet in facets}
    name_columns = [each.name for each in game.spec.columns if each.kind == "name" and each.name != "name"]
    cards: list[deck_schema.CatalogueCard] = []
    set_aside = list(filter(builder.offers, game.pool.set_aside.values()))
    faces |= {card.id: cast(AnyFaceInfo, game.pool.set_aside_info(card) | {"picture": ""}) for card in set_aside}
    for card in (*game.pool.cards.values(), *set_aside):
        is_set_aside = card.id in game.pool.set_aside
        translations = [bilingual(name, name) for name in other_names(card)]
        own = {facet.key: {value["en"]: value for value in facet.of(card)} for facet in facets}
        for key in own if builder.offers(card) else ():
            values[key] |= own[key]
        cards.append(
            {
                "face": faces[card.id],
                "names": [card.name, *(card[column] for column in name_columns), *translations],
                "is_head": builder.is_head(card),
                "is_side_card": builder.is_side_card(card),
                "is_offered": builder.offers(card),
                "is_set_aside": is_set_aside,
                "is_of_pack": card.id in of_pack,
                "most": 0 if is_set_aside else builder.most_copies(card),
                "cost": builder.number(card, next(iter(builder.curves))),
                "facets": {key: list(found) for key, found in own.items()},
            }
        )
    info["options"] = [option for option in info["options"] if option["name"] in builder.deck_options]
    info["presets"] = {name: given for name, given in info["presets"].items() if given.keys() & builder.deck_options}
    offered = [facet for facet in facets if len(values[facet.key]) > 1]
    return {
        "game": info,
        "cards": cards,
        "facets": [{"key": facet.key, "label": facet.label, "values": values[facet.key]} for facet in offered],
    }


class CheckedDraft:
    """A draft, read against the cards that a game has now."""

    def __init__(self, game: LoadedGame, named: NamedDraft, pack_is_gone: bool = False) -> None:
        self._pack_is_gone = pack_is_gone
        self._game, self._pool, self._draft = game, game.pool, named.draft
        self._builder = builder_of(game)
        counts, cards = named.draft.cards, game.pool.cards
        self.lines = [DeckLine(cards[each], count) for each, count in counts.items() if each in cards]
        self.missing = {
            each: named.names.get(each) or bilingual(clipped(each), clipped(each))
            for each in counts
            if each not in cards
        }
        self._head, self._body = self._builder.split(self.lines)

    def title(self) -> Text:
        if name := self._draft.name:
            return bilingual(name, name)
        if self._head:
            return localized("{head} deck", "{head} 덱", head=self._head.name)
        return bilingual("Untitled deck", "이름 없는 덱")

    def lists(self) -> Text:
        """The deck list in both languages. Missing cards stay in it, so that nobody plays without them unawares."""

        def written(language: Language) -> str:
            gone = [f"{self._draft.cards[each]} {name[language]}" for each, name in self.missing.items()]
            return "\n".join([*deck_list(self._pool, self.lines, language).splitlines(), *gone]) + "\n"

        return bilingual(written("en"), written("ko"))

    def problems(self) -> list[deck_schema.DeckProblem]:
        spec = self._pool.spec
        en, ko = "{card} is not among the cards on offer.", "{card}은/는 지금 쓸 수 있는 카드에 없습니다."
        aside = self._pool.set_aside
        gone = [
            Problem(set_aside_text(aside[each]) if each in aside else localized(en, ko, card=name), rule=spec.deck_rule)
            for each, name in self.missing.items()
        ]
        if self._pack_is_gone:
            en = "The pack that this deck was built for has been deleted."
            gone.insert(0, Problem(bilingual(en, "이 덱을 만들 때 쓴 팩이 삭제되었습니다.")))
        broken = spec.deck_problems(self.lines, self._game.options)
        return [{"text": problem.text, "rule": problem.rule} for problem in (*gone, *broken)]

    def check(self) -> deck_schema.DeckCheck:
        builder, head, body = self._builder, self._head, self._body
        listed = (*self._pool.cards.values(), *self._pool.set_aside.values())
        return {
            "title": self.title(),
            "lists": self.lists(),
            "missing": self.missing,
            "problems": self.problems(),
            "limits": [
                {"label": limit.label, "used": limit.used, "least": limit.least, "most": limit.most}
                for limit in builder.limits(head, body)
            ],
            "curves": [{"label": label, "bars": _bars(builder, key, body)} for key, label in builder.curves.items()],
            "leaning": _archetype_info(builder.archetype([*body, *([head] if head else [])])),
            "barred": [card.id for card in listed if builder.most_copies(card) and not builder.admits(head, card)],
            "pack_is_gone": self._pack_is_gone,
            "has_starters": bool(self._game.decks),
        }


def _bars(builder: DeckBuilder, column: str, body: Sequence[CardDefinition]) -> list[deck_schema.CurveBar]:
    """A curve's bars. They span all cards, so none moves while a deck is built. The last takes higher numbers too."""

    def numbers(cards: Iterable[CardDefinition]) -> list[int]:
        return [number for card in cards if (number := builder.number(card, column)) is not None]

    known = numbers(builder.usable()) or [0]
    first = min(known)
    last = min(max(known), first + _MOST_BARS - 1)
    counts = Counter(min(number, last) for number in numbers(body))
    labels = {last: f"{last}+"} if max(known) > last else {}
    return [{"label": labels.get(number, str(number)), "count": counts[number]} for number in range(first, last + 1)]


def _archetype_info(archetype: Archetype | None) -> deck_schema.ArchetypeInfo | None:
    if archetype is None:
        return None
    return {
        "left": {"label": archetype.left[0], "count": archetype.left[1]},
        "right": {"label": archetype.right[0], "count": archetype.right[1]},
        "verdict": archetype.verdict,
    }


def pasted(game: LoadedGame, text: str) -> deck_schema.DeckCards:
    lines, problems = read_lines(game.pool, text)
    cards: dict[str, int] = {}
    for line in lines:
        if line.count <= MOST_COPIES and len(cards) < MOST_DIFFERENT_CARDS:
            cards[line.card.id] = line.count
        else:
            en = "{card} does not fit: a saved deck has at most {kinds} different cards, and {copies} copies of each."
            ko = "{card}을/를 넣을 수 없습니다. 덱은 {kinds}종류, 종류마다 {copies}장까지 저장됩니다."
            why = localized(en, ko, card=line.card.name, kinds=MOST_DIFFERENT_CARDS, copies=MOST_COPIES)
            problems.append(Problem(why, line=line.line))
    unread = [Problem(problem.text, line=problem.line).located() for problem in problems[:_MOST_UNREAD]]
    if more := len(problems[_MOST_UNREAD:]):
        unread.append(localized("…and {more} more.", "…외 {more}건.", more=more))
    return {"cards": cards, "unread": unread}


def offered_decks(
    request: deck_schema.DeckIds, game: LoadedGame, storage: Storage
) -> Iterator[deck_schema.OfferedDeck]:
    """The decks with these ids that a seat may pick. Those for another game, and deleted ones, are left out."""
    for deck_id in dict.fromkeys(request.ids):
        named = (stored := deck_queries.deck(storage, deck_id)) and NamedDraft.read(stored)
        if named and deck_game(named.draft.game) == deck_game(game.id):
            checked = CheckedDraft(game, named.matched_to(game))
            listed, is_legal = checked.lists()["en"], not checked.problems()
            yield {"id": deck_id, "title": checked.title(), "list": listed, "is_legal": is_legal}
