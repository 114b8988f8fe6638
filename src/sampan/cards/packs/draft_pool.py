"""The pool for a draft pack. Its faulty cards are left out, and so are the cards that depend on those."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence

from sampan.cards.game_spec import CardDefinition, GameSpec
from sampan.cards.language.phrase_table import Word
from sampan.cards.language.tokens import keys_of
from sampan.cards.packs.card_pool import CardPool, must_keep_type
from sampan.cards.packs.pack_reader import Pack
from sampan.cards.problems import Problem
from sampan.i18n.text import bilingual, localized

# A card, and its column with the text that has the word.
_Use = tuple[CardDefinition, str, Word]


def draft_pool(
    spec: GameSpec,
    earlier: Sequence[CardDefinition],
    draft: Pack,
    faulty_rows: Collection[int],
    set_aside: Sequence[CardDefinition],
) -> tuple[CardPool, list[Problem], list[Problem]]:
    """The compiled pool, the problems that remain in it, and why each of the draft's other cards is left out.

    A card that is left out replaces no earlier one. `faulty_rows` are left out unread, with no problem told.
    """
    unread = [card for card in (*earlier, *draft.cards) if not card.programs]
    known = {card for card in draft.cards if card.row in faulty_rows}
    whole = CardPool(spec, [*earlier, *draft.cards], set_aside=set_aside)
    found = whole.compile(skipped=known)
    places = {(problem.file, problem.row) for problem in (*draft.problems, *found)}
    faulty = [card for card in draft.cards if card in known or (card.file, card.row) in places]
    if not faulty:
        return whole, found, draft.problems
    dependencies = _Dependencies(whole, CardPool(spec, earlier), draft.cards)
    left_out, reasons = dependencies.left_out_with(faulty)
    kept = [card for card in (*earlier, *draft.cards) if card not in left_out]
    pool = CardPool(spec, kept, _tags_of(earlier), set_aside=set_aside)
    for card in unread:
        if (card.file, card.row) in places or any(_has_changed(word, whole, pool) for word in _words(whole, card)):
            card.programs = {}
    files = {card.file for card in faulty}
    return pool, pool.compile(), [*draft.problems, *(each for each in found if each.file in files), *reasons]


class _Dependencies:
    """Which of a draft's cards name each card, or speak of each tag."""

    def __init__(self, whole: CardPool, earlier: CardPool, draft: Sequence[CardDefinition]) -> None:
        self._spec, self._earlier = whole.spec, earlier
        self._draft = {card.id: card for card in draft}
        usual = [name for names in self._spec.tags for name in names.split("|")]
        tagged = [*earlier.cards.values(), *draft, *whole.set_aside.values()]
        self._tag_counts = Counter(map(keys_of, [*usual, *_tags_of(tagged)]))
        self._card_uses: defaultdict[str, list[_Use]] = defaultdict(list)
        self._tag_uses: defaultdict[tuple[str, ...], list[_Use]] = defaultdict(list)
        for card in draft:
            for column, tree in card.programs.items():
                for category, word in whole.language.words_in(tree) if tree else ():
                    if category == "tag":
                        self._tag_uses[keys_of(word.en)].append((card, column, word))
                    elif word.names:
                        self._card_uses[str(word.value)].append((card, column, word))

    def left_out_with(self, faulty: Sequence[CardDefinition]) -> tuple[set[CardDefinition], list[Problem]]:
        """The faulty cards and all that depend on them, and the reason for each of the latter."""
        left_out, pending, reasons = set(faulty), list(faulty), []
        while pending:
            for card, reason in self._broken_without(pending.pop()):
                if card not in left_out:
                    left_out.add(card)
                    pending.append(card)
                    reasons.append(reason)
        return left_out, reasons

    def _broken_without(self, gone: CardDefinition) -> Iterator[tuple[CardDefinition, Problem]]:
        for card, column, word in self._card_uses[gone.id]:
            if not self._names_an_earlier_card(card[column], word, gone):
                en, ko = "It names “{card}”, which is left out.", "제외된 카드 “{card}”을/를 가리킵니다."
                yield card, card.problem(column, localized(en, ko, card=gone.name))
        for tag in map(keys_of, _tags_of([gone])):
            self._tag_counts[tag] -= 1
            for card, column, word in () if self._tag_counts[tag] else self._tag_uses[tag]:
                en, ko = (
                    "Every card with the tag “{tag}” is left out.",
                    "“{tag}” 태그가 있는 카드가 모두 제외되었습니다.",
                )
                yield card, card.problem(column, localized(en, ko, tag=bilingual(word.en, word.ko)))
        # The card that it replaced is back, and may name one whose type the draft has changed.
        if restored := self._earlier.cards.get(gone.id):
            for named in self._earlier.named_by(restored):
                if (new := self._draft.get(named.id)) and self._spec.named_as(new) != self._spec.named_as(named):
                    yield new, must_keep_type(new, restored)

    def _names_an_earlier_card(self, text: str, word: Word, gone: CardDefinition) -> bool:
        """Whether what the text calls a card is also the name of an earlier one, which can take its place."""
        spaced = _spaced(text)
        typed = [name for name in word.names if _spaced(name) in spaced]
        return bool(typed) and all(self._can_stand_in(name, gone) for name in typed)

    def _can_stand_in(self, name: str, gone: CardDefinition) -> bool:
        other = self._earlier.cards.get(gone.id) if name == f"#{gone.id}" else self._earlier.find(name)
        if other is None or self._draft.get(other.id, gone) is not gone:
            return False
        return self._spec.named_as(other) == self._spec.named_as(gone)


def _spaced(text: str) -> str:
    return f" {' '.join(keys_of(text))} "


def _tags_of(cards: Iterable[CardDefinition]) -> list[str]:
    return [tag for card in cards for tag in card.values.get("tags", ())]


def _words(pool: CardPool, card: CardDefinition) -> list[tuple[str, Word]]:
    return [word for tree in card.programs.values() if tree for word in pool.language.words_in(tree)]


def _has_changed(used: tuple[str, Word], before: CardPool, after: CardPool) -> bool:
    """Whether a text that has this word must be read again."""
    category, word = used
    if word.names and category != "tag":
        return after.cards.get(str(word.value)) is not before.cards[str(word.value)]
    return (category, word.value) not in after.language.printer.words
