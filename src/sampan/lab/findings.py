"""Every difference that a result could claim, and those of them that are more than noise."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from sampan.i18n.text import Filling, Text, bilingual, localized
from sampan.lab.formatting import card_difference, contenders, deck_title, percent, side_name
from sampan.lab.intervals import Estimate, beyond_noise, is_enough, p_if_even

Row = dict[str, Any]
Claim = tuple[float, Row]

_KINDS = ("change", "bots", "first_player", "deck", "leader", "matchup", "card")
# For each measure: what happens if it rises, and if it falls.
_TRENDS = {
    "deck": (
        ("{deck} wins more often", "{deck}이/가 더 자주 이깁니다"),
        ("{deck} wins less often", "{deck}이/가 덜 이깁니다"),
    ),
    "first_player": (
        ("the first player wins more often", "선공이 더 자주 이깁니다"),
        ("the first player wins less often", "선공이 덜 이깁니다"),
    ),
    "draws": (("more matches are drawn", "무승부가 늘어납니다"), ("fewer matches are drawn", "무승부가 줄어듭니다")),
    "turns": (("matches are longer", "경기가 길어집니다"), ("matches are shorter", "경기가 짧아집니다")),
}


def findings(result: Row) -> list[Row]:
    """The differences in a result that are more than noise. With a B, only the changes from A are tested."""
    claims = list(_changes(result) if "b" in result else _imbalances(result))
    if "measured" in result:
        claims = [claim for claim in claims if _concerns(claim[1], result["measured"])]
    asked = [claim for claim in claims if claim[1]["about"] == _asked_about(result)]
    others = beyond_noise([claim for claim in claims if claim not in asked])
    return beyond_noise(asked) + sorted(others, key=lambda finding: _KINDS.index(finding["kind"]))


def _asked_about(result: Row) -> list[str] | None:
    """What a change does to the one deck that meets a field is the run's question, and is tested on its own."""
    decks = contenders(result, result)
    return ["deck", decks[0]["deck"]] if "b" in result and len(decks) == 1 else None


def _concerns(finding: Row, measured: list[Row]) -> bool:
    """Whether a finding is about the measured cards or decks. Fewer tests can detect a smaller difference."""
    kind, about = finding["kind"], finding["about"]
    if kind in ("card", "leader"):
        return any(about[-1] in row["cards"] and about[:-1] in ([], [row["deck"]]) for row in measured)
    return any(row["deck"] in about for row in measured) or (kind == "change" and len(about) == 1)


def _claim(p: float, kind: str, about: list[str], text: Text) -> Claim:
    return p, {"kind": kind, "about": about, "text": text}


def _uneven(kind: str, about: list[str], wins: Estimate, en: str, ko: str, **fillings: Filling) -> Iterator[Claim]:
    if is_enough(wins):
        yield _claim(p_if_even(wins), kind, about, localized(en, ko, rate=percent(wins), **fillings))


def _changes(result: Row) -> Iterator[Claim]:
    cause = _cause(result["changes"])
    for row in result["comparison"]:
        trend = localized(
            *_TRENDS[row["measure"]][row["difference"]["value"] < 0], deck=deck_title(result, row["deck"] or "")
        )
        en, ko = "{cause}, {trend}.", "{cause} {trend}."
        form = ".1f" if row["measure"] == "turns" else ".1%"
        if is_enough(row["difference"]) and row["measure"] == "turns":
            en, ko = "{cause}, {trend}: {b} turns instead of {a}.", "{cause} {trend}({a}턴에서 {b}턴으로)."
        elif is_enough(row["difference"]):
            en, ko = "{cause}, {trend}: {b} instead of {a}.", "{cause} {trend}({a}에서 {b}로)."
        text = localized(en, ko, cause=cause, trend=trend, **{side: f"{row[side]['value']:{form}}" for side in "ab"})
        yield _claim(row["difference"]["p"], "change", [row["measure"], *filter(None, [row["deck"]])], text)


def _cause(changes: list[Row]) -> Text:
    if len({row["card"] for row in changes}) == 1 and "name" in changes[0]:
        return localized("With {card} changed", "{card}을/를 바꾸면", card=changes[0]["name"])
    return bilingual("With the change", "이렇게 바꾸면")


def _imbalances(result: Row) -> Iterator[Claim]:
    title = partial(deck_title, result)
    bots, wins = result["bots"], ("{who} wins {rate}.", "{who}의 승률은 {rate}입니다.")
    if bots[::2] != bots[1::2]:
        yield from _uneven("bots", [], result["win_rates"][0], *wins, who=side_name(bots, 0))
    yield from _uneven("first_player", [], result["first_player"], *wins, who=localized("The first player", "선공"))
    # Of two decks, each one's rate and their matchup all say the same.
    has_field = len(result["decks"]) > 2
    is_bots_doing = result["keeps_seats"] and bots[::2] != bots[1::2]
    decks = contenders(result, result)
    for row in decks if has_field else [] if is_bots_doing else decks[:1]:
        yield from _uneven("deck", [row["deck"]], row["wins"], *wins, who=title(row["deck"]))
    for row in result["matchups"] if has_field else ():
        # Each pair once, from the side of the deck that was asked about.
        if row["deck"] not in result["field"] and (row["against"] in result["field"] or row["deck"] < row["against"]):
            en, ko = "{deck} wins {rate} against {against}.", "{deck}의 {against} 상대 승률은 {rate}입니다."
            pair = [row["deck"], row["against"]]
            yield from _uneven("matchup", pair, row["wins"], en, ko, deck=title(pair[0]), against=title(pair[1]))
    for row in result["leaders"]:
        en, ko = "The leader {who} wins {rate}.", "리더 {who}의 승률은 {rate}입니다."
        yield from _uneven("leader", [row["card"]], row["wins"], en, ko, who=row["name"])
    for row in result["cards"]:
        if is_enough(difference := card_difference(row)) and row["deck"] not in result["field"]:
            en = "{deck} wins {way} often when it draws {card}, by about {size} points."
            ko = "{card}을/를 뽑으면 {deck}의 승률이 약 {size}%p {way}."
            way = bilingual("more", "오릅니다") if difference["value"] > 0 else bilingual("less", "내려갑니다")
            size = round(100 * abs(difference["value"]))
            text = localized(en, ko, card=row["name"], deck=title(row["deck"]), way=way, size=size)
            yield _claim(row["difference"]["p"], "card", [row["deck"], row["card"]], text)
