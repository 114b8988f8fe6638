"""The order in which Korean prints the words that describe a card."""

from sampan.cards.language.tree import Tree, is_clause, is_filter, is_participle, noun_of
from sampan.effects.nouns import Other


def with_inner_first(outer: Tree) -> Tree:
    """A phrase and the filter that is its noun, with their places swapped."""
    inner = noun_of(outer)
    return inner.with_part("noun", outer.with_part("noun", noun_of(inner)))


def with_side_first(noun: Tree) -> Tree:
    """Korean says "적 브론즈 유닛" for "bronze enemy unit"."""
    if not is_filter(noun) or noun.phrase.card_side or is_clause(noun) or is_participle(noun):
        return noun
    inner = with_side_first(noun_of(noun))
    is_side = is_filter(inner) and inner.phrase.card_side and not is_clause(inner)
    return with_inner_first(noun.with_part("noun", inner)) if is_side else noun


def with_other_last(noun: Tree) -> Tree:
    """In "다른 피해를 입은 유닛", 다른 would describe the damage."""
    if noun.phrase is not Other:
        return noun
    inner = noun_of(noun)
    is_lone_participle = is_participle(inner) and not is_participle(noun_of(inner))
    return with_inner_first(noun) if is_clause(inner) or is_lone_participle else noun
