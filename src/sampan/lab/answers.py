"""A comparison as a result, which answers the question that was asked in plain sentences."""

from collections.abc import Iterator
from typing import Any

from sampan.i18n.text import Text, bilingual, joined, localized
from sampan.lab.comparing import Comparison
from sampan.lab.formatting import deck_title
from sampan.lab.pack_plans import PackPlan, Question
from sampan.lab.plan import Plan
from sampan.lab.results import results

Row = dict[str, Any]

_OF_A_CARD = {
    "too_strong": ("{card} is too strong.", "{card}은/는 너무 강합니다."),
    "too_weak": ("{card} is too weak.", "{card}은/는 너무 약합니다."),
    "in_line": ("{card} is in line.", "{card}은/는 적정 수준입니다."),
    "not_sure": ("Not sure yet whether {card} is in line.", "{card}이/가 적정 수준인지 아직 알 수 없습니다."),
}
# Where A is only another version, and no standard, a stronger B need not be too strong.
_OF_A_CHANGE = {
    "too_strong": ("The change makes {card} stronger.", "이렇게 바꾸면 {card}이/가 더 강해집니다."),
    "too_weak": ("The change makes {card} weaker.", "이렇게 바꾸면 {card}이/가 더 약해집니다."),
    "in_line": ("The change leaves {card} about as strong.", "이렇게 바꿔도 {card}의 강함은 비슷합니다."),
    "not_sure": (
        "Not sure yet what the change does to {card}.",
        "이렇게 바꾸면 {card}이/가 어떻게 되는지 아직 알 수 없습니다.",
    ),
}
_SCORES = {
    "without": (
        "{deck} wins {b} of its matches with it, and {a} without it.",
        "{deck}의 승률은 이 카드를 넣으면 {b}, 넣지 않으면 {a}입니다.",
    ),
    "original": (
        "{deck} wins {b} of its matches with your version, and {a} with the original.",
        "{deck}의 승률은 바꾼 카드로는 {b}, 원래 카드로는 {a}입니다.",
    ),
    "unchanged": (
        "{deck} wins {b} of its matches with the change, and {a} without it.",
        "{deck}의 승률은 바꾼 뒤 {b}, 바꾸기 전 {a}입니다.",
    ),
}
_ENDINGS = {
    "sure": ("It took {deals} deals to be sure.", "{deals}번의 패로 결론이 났습니다."),
    "time": (
        "The time ran out after {deals} deals. More time may settle it.",
        "{deals}번의 패를 치르고 시간이 다 되었습니다. 시간을 늘리면 결론이 날 수 있습니다.",
    ),
    "games": (
        "The limit on deals was reached at {deals}. More may settle it.",
        "정해 둔 만큼 {deals}번의 패를 치렀습니다. 더 치르면 결론이 날 수 있습니다.",
    ),
    "stopped": ("It was stopped after {deals} deals.", "{deals}번의 패를 치르고 멈췄습니다."),
}


def answered(planned: PackPlan, plan: Plan, asked: int, comparison: Comparison) -> Row:
    """The result of a comparison. Nothing but its question is tested, so it has no findings."""
    result = results(planned.games, plan, asked, comparison.tally, planned.measured)
    question = planned.question or Question("unchanged", None, deck_title(result, comparison.deck))
    own: Row = next((row for row in result["comparison"] if row["deck"] == comparison.deck), {})
    if own:
        own["difference"] |= comparison.difference
    headlines = _OF_A_CHANGE if question.baseline == "unchanged" else _OF_A_CARD
    return result | {
        "interrupted": comparison.ended == "stopped",
        "findings": [],
        "verdict": comparison.verdict,
        "difference": comparison.difference,
        "answer": {
            "card": question.card,
            "deck": comparison.deck,
            "baseline": question.baseline,
            "band": comparison.band,
            "ended": comparison.ended,
            "text": localized(*headlines[comparison.verdict], card=question.name),
            "reasons": list(_reasons(comparison, question, deck_title(result, comparison.deck), own)),
        },
    }


def _reasons(comparison: Comparison, question: Question, deck: Text, row: Row) -> Iterator[Text]:
    difference = comparison.difference
    ending = localized(*_ENDINGS[comparison.ended], deals=f"{comparison.tally.finished:,}")
    if difference["value"] is None:
        few = bilingual("Too few matches have finished to give a figure.", "끝난 경기가 적어 수치를 낼 수 없습니다.")
        yield from (few, ending)
        return
    scores = localized(*_SCORES[question.baseline], deck=deck, **{side: f"{row[side]['value']:.1%}" for side in "ab"})
    en = "The difference is {value} points, and very likely between {low} and {high}."
    ko = "차이는 {value}%p이며, 참값은 {low}에서 {high} 사이일 가능성이 큽니다."
    size = localized(en, ko, **{key: f"{100 * difference[key]:+.1f}" for key in ("value", "low", "high")})
    yield joined([scores, size], " ")
    en, ko = "Up to {band} points either way is in line.", "위아래로 {band}%p까지를 적정 수준으로 봅니다."
    if question.baseline == "unchanged":
        en, ko = "Up to {band} points either way counts as the same.", "위아래로 {band}%p까지는 비슷하다고 봅니다."
    rule = [localized(en, ko, band=f"{100 * comparison.band:g}")]
    if comparison.verdict == "not_sure" and difference["low"] > 0:
        en = "It does help the deck, but perhaps by no more than that."
        rule.append(bilingual(en, "덱에 도움이 되는 것은 분명하지만, 그 범위 안일 수도 있습니다."))
    if comparison.verdict == "not_sure" and difference["high"] < 0:
        en = "It does harm the deck, but perhaps by no more than that."
        rule.append(bilingual(en, "덱에 손해인 것은 분명하지만, 그 범위 안일 수도 있습니다."))
    yield joined([*rule, ending], " ")
