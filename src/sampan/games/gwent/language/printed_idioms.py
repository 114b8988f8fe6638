"""Wordings that are printed in place of a phrase's usual one, where that would read stiffly."""

from sampan.cards.language.idioms import printed_idiom

IDIOMS = (
    printed_idiom("known_rows", "the row of it", "its row"),
    printed_idiom("effect", "set the power of it to {amount}", "set its power to {amount}"),
    printed_idiom("effect", "set the base power of it to {amount}", "set its base power to {amount}"),
    printed_idiom("effect", "set the Cooldown of it to {n}", "set its Cooldown to {n}"),
    printed_idiom("effect", "swap the positions of them", "swap their positions"),
    printed_idiom(
        "condition",
        "{tested} is a card on the {line} row",
        "{tested:named} is/are on the {line} row",
        "{tested:named}이/가 {line} 전열에 있다면",
    ),
    printed_idiom("condition", "there is a {noun} on this row", "이 전열에 {noun}이/가 있다면"),
    printed_idiom("condition", "there are no {noun} on this row", "이 전열에 {noun}이/가 없다면"),
    printed_idiom("condition", "there are {n} or more {noun} on this row", "이 전열에 {noun}이/가 {n}개 이상 있다면"),
)
