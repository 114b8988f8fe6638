"""Reading a text loosely, and refusing what such a reading leaves in doubt."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import islice, pairwise, product

from sampan.cards.language.context import unquoted
from sampan.cards.language.equivalence import distinct
from sampan.cards.language.loose import english_rewrites, english_words, korean_rewrites, korean_words
from sampan.cards.language.loose.alternatives import Alternatives
from sampan.cards.language.loose.unsaid import HOW_MANY, possible_meanings, with_the_unsaid
from sampan.cards.language.loose.wider_grammar import wider_grammar
from sampan.cards.language.parser import Parse, parse_lattice
from sampan.cards.language.phrase_table import PhraseTable
from sampan.cards.language.printer import abilities_in
from sampan.cards.language.tokens import Token, sentence_splits, tokens_of
from sampan.cards.language.tree import Tree, tree_of
from sampan.cards.language.tries import Tries
from sampan.cards.language.unreadable import UnreadableText
from sampan.effects.abilities import Abilities
from sampan.effects.combat.phrases import GrantForGood
from sampan.effects.lasting import Granting, Lasting
from sampan.effects.pronouns import SpokenOf
from sampan.effects.selectors import Each, Yours
from sampan.engine.phrase import Effect
from sampan.i18n.text import Language, bilingual

_MOST_READINGS = 3
# A Korean sentence, after the first of its line, that may be a condition as well as a trigger.
_LATER_IF = re.compile(r"\. (?!이 ?(?:유닛|영웅|카드|리더|넥서스)[이가])[^.:\n]*(?:면|경우)[ ,]")
# A bare noun means all such cards only as a subject. In "아군의 공격력을 2 올린다", it may be one.
_SAYS_ALL = re.compile(r"모든|모두|전[부체원]|광역|들|각| 다 |(?:유닛|영웅|아군|적)[은는]|[력도리][이가] ")
_SAYS_FOR_GOOD = re.compile(r"gain|give|whenever|(?:each|every) time|permanent|마다|영구|부여", re.IGNORECASE)


@cache
def _alternatives(table: PhraseTable, language: Language) -> Alternatives:
    own = [rule for rule in table.synonyms if repr(rule).isascii() == (language == "en")]
    words = english_words.RULES if language == "en" else korean_words.RULES
    rewrites = english_rewrites.REWRITES if language == "en" else korean_rewrites.REWRITES
    return Alternatives(language, [*own, *english_words.MARKS, *words, *rewrites])


def rewritten(table: PhraseTable, language: Language, text: str) -> str:
    """The text with each word that stands out of place moved to where the wordings have it."""
    return _alternatives(table, language).rewritten(text)


class LooseReader:
    def __init__(self, table: PhraseTable, language: Language, strict: Tries) -> None:
        self._alternatives = _alternatives(table, language)
        self._tries = Tries(wider_grammar(table, language), strict.lexicon)

    def read(self, text: str, category: str) -> tuple[list[Tree], list[Token], Parse]:
        """The cheapest readings, and the tokens and parse that got furthest. It raises UnreadableText."""
        tokens, parsed = self._parsed(text, category)
        parts = self._cut_before_lasting(text) if parsed.values and category == "text" else [text]
        readings = [self._parsed(part, category)[1].values for part in parts] if parts[1:] else [parsed.values]
        if not all(readings):
            parts, readings = [text], [parsed.values]
        trees = [[tree for tree in values if isinstance(tree, Tree)] for values in readings]
        filled = [
            [_checked(_without_placeholders(tree, trees), part) for tree in each]
            for part, each in zip(parts, trees, strict=True)
        ]
        joined = [_joined(each) for each in islice(product(*filled), _MOST_READINGS)]
        return distinct(joined), tokens, parsed

    def _parsed(self, text: str, category: str) -> tuple[list[Token], Parse]:
        tries = []
        for tokens in sentence_splits(tokens_of(text)):
            tries.append((tokens, parse_lattice(self._tries, category, self._alternatives.lattice(text, tokens))))
            if tries[-1][1].values:
                return tries[-1]
        return max(tries, key=lambda each: each[1].furthest)

    def _cut_before_lasting(self, text: str) -> list[str]:
        """Many words can be a lasting ability or an effect. On a line of their own, they are the ability."""
        first, *lines = text.split("\n")
        parts = [first]
        for line in lines:
            trees = (tree for tree in self._parsed(line, "text")[1].values if isinstance(tree, Tree))
            if any(_is_lasting(abilities_in(tree)[0]) for tree in trees):
                parts.append(line)
            else:
                parts[-1] += "\n" + line
        return parts


def _without_placeholders(tree: Tree, parts: Sequence[Sequence[Tree]]) -> Tree:
    """A refusal tells what the whole text may mean, of whose `parts` the tree is one reading."""
    try:
        return with_the_unsaid(tree)
    except UnreadableText as error:
        meanings = [[meaning for each in trees for meaning in possible_meanings(each)] for trees in parts]
        error.readings = distinct([_joined(each) for each in islice(product(*meanings), _MOST_READINGS)])
        raise


def _is_lasting(ability: Tree) -> bool:
    refers_back = any(issubclass(inner.phrase, SpokenOf) for inner in unquoted(ability))
    return issubclass(ability.phrase, Lasting) and not refers_back


def _joined(texts: Sequence[Tree]) -> Tree:
    *others, tree = (ability for text in texts for ability in abilities_in(text))
    for ability in reversed(others):
        tree = tree_of(Abilities, {"ability": ability, "text": tree})
    return tree


def _checked(tree: Tree, text: str) -> Tree:
    """Refuse a reading in which it is in doubt how long something lasts."""
    abilities = abilities_in(tree)
    after_effects = [
        later
        for earlier, later in pairwise(abilities)
        if any(issubclass(inner.phrase, Effect) for inner in unquoted(earlier))
    ]
    if any(issubclass(ability.phrase, Lasting) for ability in after_effects):
        en = (
            "For how long does the change last? Add “this turn” or “from now on”. "
            "If it always holds, give it its own line."
        )
        ko = "바뀌는 기간이 없습니다. “이번 턴에”나 “이제부터”를 붙이세요. 늘 적용되는 능력이라면 줄을 바꿔 주세요."
        raise UnreadableText(bilingual(en, ko))
    if _LATER_IF.search(text) and any(ability.part("trigger") for ability in after_effects):
        en = (
            "Cannot tell whether the later sentence asks about this effect, or is an ability. "
            "If it is, give it its own line."
        )
        ko = "뒤 문장이 앞 효과의 조건인지 다른 능력인지 알 수 없습니다. 다른 능력이라면 줄을 바꿔 주세요."
        raise UnreadableText(bilingual(en, ko))
    if not _SAYS_FOR_GOOD.search(text) and any(map(_grants_in_attack, abilities)):
        en = "For how long does the bonus last, after this attack? Add “this turn” or “from now on”."
        raise UnreadableText(
            bilingual(en, "공격한 뒤에 보너스가 남는 기간이 없습니다. “이번 턴에”나 “이제부터”를 붙이세요.")
        )
    if not text.isascii() and not _SAYS_ALL.search(text) and any(map(_grants_to_all, unquoted(tree))):
        raise UnreadableText(HOW_MANY)
    return tree


def _grants_to_all(effect: Tree) -> bool:
    target = effect.part("target")
    return effect.phrase is Granting and isinstance(target, Tree) and target.phrase in (Each, Yours)


def _grants_in_attack(ability: Tree) -> bool:
    parts = list(unquoted(ability))
    return any("attack" in part.phrase.gives for part in parts) and any(part.phrase is GrantForGood for part in parts)
