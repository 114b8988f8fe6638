"""Every difference that a result could claim, and those of them that are more than noise."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from sampan.i18n.text import Filling, Text, bilingual, localized
from sampan.lab.formatting import compared, contenders, deck_title, measure_name, percent, points, side_name
from sampan.lab.intervals import Estimate, beyond_noise, p_if_even

Row = dict[str, Any]
Claim = tuple[float, Row]

_KINDS = ("change", "bots", "first_player", "deck", "leader", "matchup", "card")


def findings(result: Row) -> list[Row]:
    """The differences in a result that are more than noise. With a B, only the changes from A are tested."""
    claims = list(_changes(result) if "b" in result else _imbalances(result))
    if "measured" in result:
        claims = [claim for claim in claims if _concerns(claim[1], result["measured"])]
    return sorted(beyond_noise(claims), key=lambda finding: _KINDS.index(finding["kind"]))


def _concerns(finding: Row, measured: list[Row]) -> bool:
    """Whether a finding is about the measured cards or decks. Fewer tests can detect a smaller difference."""
    kind, about = finding["kind"], finding["about"]
    if kind in ("card", "leader"):
        return any(about[-1] in row["cards"] and about[:-1] in ([], [row["deck"]]) for row in measured)
    return any(row["deck"] in about for row in measured) or (kind == "change" and len(about) == 1)


def _claim(p: float, kind: str, about: list[str], text: Text) -> Claim:
    return p, {"kind": kind, "about": about, "text": text}


def _uneven(kind: str, about: list[str], wins: Estimate, en: str, ko: str, **fillings: Filling) -> Claim:
    return _claim(p_if_even(wins), kind, about, localized(en, ko, rate=percent(wins), **fillings))


def _changes(result: Row) -> Iterator[Claim]:
    for row in result["comparison"]:
        en, ko = "{what} changes by {change}{unit} from A to B.", "{what}이/가 A에서 B로 {change}{unit} 달라집니다."
        unit = bilingual("", "턴") if row["measure"] == "turns" else bilingual(" points", "%p")
        text = localized(en, ko, what=measure_name(result, row), change=compared(row)[2], unit=unit)
        yield _claim(row["difference"]["p"], "change", [row["measure"], *filter(None, [row["deck"]])], text)


def _imbalances(result: Row) -> Iterator[Claim]:
    title = partial(deck_title, result)
    bots, wins = result["bots"], ("{who} wins {rate}.", "{who}의 승률은 {rate}입니다.")
    if bots[::2] != bots[1::2]:
        yield _uneven("bots", [], result["win_rates"][0], *wins, who=side_name(bots, 0))
    yield _uneven("first_player", [], result["first_player"], *wins, who=localized("The first player", "선공"))
    # Of two decks, each one's rate and their matchup all say the same.
    has_field = len(result["decks"]) > 2
    is_bots_doing = result["keeps_seats"] and bots[::2] != bots[1::2]
    decks = contenders(result, result)
    for row in decks if has_field else [] if is_bots_doing else decks[:1]:
        yield _uneven("deck", [row["deck"]], row["wins"], *wins, who=title(row["deck"]))
    for row in result["matchups"] if has_field else ():
        # Each pair once, from the side of the deck that was asked about.
        if row["deck"] not in result["field"] and (row["against"] in result["field"] or row["deck"] < row["against"]):
            en, ko = "{deck} wins {rate} against {against}.", "{deck}의 {against} 상대 승률은 {rate}입니다."
            pair = [row["deck"], row["against"]]
            yield _uneven("matchup", pair, row["wins"], en, ko, deck=title(pair[0]), against=title(pair[1]))
    for row in result["leaders"]:
        en, ko = "The leader {who} wins {rate}.", "리더 {who}의 승률은 {rate}입니다."
        yield _uneven("leader", [row["card"]], row["wins"], en, ko, who=row["name"])
    for row in result["cards"]:
        if row["difference"]["value"] is not None and row["deck"] not in result["field"]:
            en = "Drawing {card} changes the win rate of {deck} by {change} points."
            ko = "{card}을/를 뽑으면 {deck}의 승률이 {change}%p 달라집니다."
            text = localized(en, ko, card=row["name"], deck=title(row["deck"]), change=points(row["difference"]))
            yield _claim(row["difference"]["p"], "card", [row["deck"], row["card"]], text)
