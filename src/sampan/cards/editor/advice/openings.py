"""The timings that the built-in cards use most, for an effect that does not say when it happens."""

import re
from collections import Counter
from functools import lru_cache

from sampan.cards.language.printer import abilities_in
from sampan.cards.language.tree import Tree
from sampan.cards.packs.card_pool import CardPool
from sampan.i18n.text import Language

_MOST_OPENINGS = 3


@lru_cache(maxsize=64)
def usual_openings(pool: CardPool, place: tuple[str, tuple[str, ...]], language: Language) -> list[str]:
    """What stands before the effects of cards that are read in this category and context. None has a number."""
    printer, found = pool.language.printer, Counter[str]()
    for card in pool.cards.values():
        for column, program in card.programs.items():
            category, context = pool.spec.reading(card, column)
            for ability in abilities_in(program) if program and (category, tuple(context)) == place else ():
                if isinstance(body := ability.part("body"), Tree):
                    whole, effects = printer.print(ability, language), printer.print(body, language)
                    found[whole[: -len(effects)] if whole.casefold().endswith(effects.casefold()) else ""] += 1
    openings = [words for words, uses in found.most_common() if words and uses > 1 and not re.search(r"\d", words)]
    return openings[:_MOST_OPENINGS]
