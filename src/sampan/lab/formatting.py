"""A result's numbers and names as people read them, in the terminal and in the report alike."""

from typing import Any

from sampan.engine.api.options import with_former_values
from sampan.games.catalog import spec_of
from sampan.i18n.text import Text, bilingual, joined, localized
from sampan.lab.changes import label_of, setting_of
from sampan.lab.intervals import FEWEST, Estimate, is_enough, median
from sampan.lab.plan import DRAFTED

_ENDINGS = {
    "2_rounds": bilingual("Won in two rounds", "두 라운드 만에 승부"),
    "3_rounds": bilingual("Won in the third round", "3라운드에서 승부"),
    "leader": bilingual("A leader fell", "리더가 쓰러짐"),
    "heroes": bilingual("Won by a count of heroes", "영웅 수로 판정"),
    "breach": bilingual("A wall was broken through", "성벽 돌파"),
    "walls": bilingual("Won by a count of walls", "성벽 수로 판정"),
    "team": bilingual("A team won", "한 팀의 승리"),
    "nexus": bilingual("A nexus fell", "넥서스 파괴"),
    "retired": bilingual("A whole deck retired", "덱 전부 리타이어"),
    "tie": bilingual("Drawn: a tie", "무승부: 동점"),
    "turn_limit": bilingual("Drawn: the turn limit", "무승부: 턴 제한"),
    "endless": bilingual("Drawn: an endless chain of effects", "무승부: 끝없는 효과 연쇄"),
    "too_many_cards": bilingual("Drawn: too many new cards", "무승부: 새 카드 한도 초과"),
    "too_long": bilingual("Drawn: too long a match", "무승부: 경기 길이 한도 초과"),
}
_LEVELS = {"random": "무작위", "easy": "쉬움", "normal": "보통", "hard": "어려움"}
_DRAFT = bilingual("A drafted deck", "드래프트한 덱")
# The interval of a difference between two even rates, each of FEWEST matches, is just narrower.
_WIDEST_DIFFERENCE = 0.55
_MEASURES = {
    "deck": ("Score of {deck}", "{deck}의 승점률"),
    "opponent": ("Score of the opponent “{deck}”", "상대 덱 “{deck}”의 승점률"),
    "first_player": ("Score of the first player", "선공의 승점률"),
    "draws": ("Share of draws", "무승부 비율"),
    "turns": ("Turns in a match", "경기당 턴 수"),
}


def _spelled(estimate: Estimate, form: str, scale: int = 1, unit: str = "") -> str:
    if not is_enough(estimate):
        return "–"
    value = f"{estimate['value'] * scale:{form}}{unit}"
    if estimate["low"] is None:
        return value
    return f"{value} [{estimate['low'] * scale:{form}}, {estimate['high'] * scale:{form}}]"


def percent(estimate: Estimate) -> str:
    return _spelled(estimate, ".1f", 100, "%")


def points(estimate: Estimate) -> str:
    """A difference of rates, in percentage points."""
    return _spelled(estimate, "+.1f", 100)


def number(estimate: Estimate) -> str:
    return _spelled(estimate, ".1f")


def card_difference(row: dict[str, Any]) -> Estimate:
    """A card's difference, with no value if it rests on too few matches, as one in a stored result may."""
    difference: Estimate = row["difference"]
    width = difference["high"] - difference["low"]
    is_shown = is_enough(row["drawn"]) and is_enough(row["not_drawn"]) and width <= _WIDEST_DIFFERENCE
    return difference if is_shown else difference | {"value": None}


def by_difference(cards: list[dict[str, Any]]) -> list[tuple[dict[str, Any], Estimate]]:
    """Cards with their differences, the largest first and those with none last."""
    pairs = [(row, card_difference(row)) for row in cards]
    return sorted(pairs, key=lambda pair: (pair[1]["value"] is None, -(pair[1]["value"] or 0)))


def ending_name(ending: str) -> Text:
    return _ENDINGS.get(ending) or bilingual(ending, ending)


def deck_title(result: dict[str, Any], deck: str) -> Text:
    """A deck's title, or its name in a stored result that has no titles."""
    title: Text = result.get("titles", {}).get(deck) or (_DRAFT if deck == DRAFTED else bilingual(deck, deck))
    return title


def contenders(result: dict[str, Any], variant: dict[str, Any]) -> list[dict[str, Any]]:
    """The rows of the decks that were asked about. An opponent's own rate only repeats its matchups."""
    return [row for row in variant["decks"] if row["deck"] not in result.get("field", ())]


def measure_name(result: dict[str, Any], row: dict[str, Any]) -> Text:
    measure = "opponent" if row["deck"] in result.get("field", ()) else row["measure"]
    return localized(*_MEASURES[measure], deck=deck_title(result, row["deck"] or ""))


def column_name(result: dict[str, Any], name: str) -> Text:
    return next(label_of(column) for column in spec_of(result["game"]).columns if column.name == name)


def options(result: dict[str, Any], variant: dict[str, Any]) -> Text:
    offered = spec_of(result["game"]).options_for(())
    values = with_former_values(offered, variant["options"])
    known = (option for option in offered if option.name in values)
    return joined([joined([each.label, setting_of(each, values)], ": ") for each in known], " · ")


def compared(row: dict[str, Any]) -> list[str]:
    """A comparison's three cells: A, B, and B minus A."""
    if row["measure"] == "turns":
        return [number(row["a"]), number(row["b"]), _spelled(row["difference"], "+.1f")]
    return [percent(row["a"]), percent(row["b"]), points(row["difference"])]


def side_name(bots: list[str], side: int) -> Text:
    seats = ", ".join(map(str, range(side, len(bots), 2)))
    names = joined([bilingual(name, _LEVELS.get(name, name)) for name in dict.fromkeys(bots[side::2])], ", ")
    en = "Seat {seats} ({bots})" if len(bots) == 2 else "Seats {seats} ({bots})"
    return localized(en, "{seats}번 자리({bots})", seats=seats, bots=names)


def heading(result: dict[str, Any]) -> Text:
    en, ko = "{game}: {games} matches, seed {seed}", "{game}: {games}경기, 시드 {seed}"
    if "b" in result:
        en, ko = "{game}: {games} matches each of A and B, seed {seed}", "{game}: A와 B 각 {games}경기, 시드 {seed}"
    spec = spec_of(result["game"])
    game = spec.name if spec.id == spec.cards_id else joined([spec.name, spec.mode], " · ")
    return localized(en, ko, game=game, games=f"{result['games']:,}", seed=result["seed"])


def overview(result: dict[str, Any], variant: dict[str, Any]) -> list[tuple[Text, Estimate]]:
    sides = [(side_name(result["bots"], side), variant["win_rates"][side]) for side in range(2)]
    wins = [(localized("{side} wins", "{side} 승률", side=name), rate) for name, rate in sides]
    first = bilingual("The first player wins", "선공 승률"), variant["first_player"]
    return [*wins, first, (bilingual("Draws", "무승부"), variant["draw_rate"])]


def median_turns(variant: dict[str, Any]) -> str:
    return number(median({row["turns"]: row["games"] for row in variant["lengths"]}))


def endings(result: dict[str, Any], variant: dict[str, Any]) -> list[tuple[Text, Estimate]]:
    """Each ending's share of the matches, commonest first, and each side's wins by it where the sides differ."""
    sides_differ = result.get("keeps_seats") or len(set(result["bots"])) > 1
    rows = []
    for row in sorted(variant["endings"], key=lambda row: -row["share"]["count"]):
        name = ending_name(row["ending"])
        rows.append((name, row["share"]))
        # A stored result may have no `won_by`.
        won_by = row.get("won_by", ())
        if sides_differ and any(share["count"] for share in won_by):
            en, ko = "{ending}: {side} wins", "{ending}: {side} 승리"
            rows += [
                (localized(en, ko, ending=name, side=side_name(result["bots"], side)), share)
                for side, share in enumerate(won_by)
            ]
    return rows


def cautions(result: dict[str, Any]) -> list[Text]:
    stopped = localized(
        "Stopped early: these are the matches that had finished, of {asked}.",
        "도중에 멈췄습니다. {asked}경기 가운데 끝난 경기만 담았습니다.",
        asked=f"{result['asked']:,}",
    )
    en, ko = "Matches that failed, and are in no figure: {n}.", "실패하여 수치에 들어가지 않은 경기: {n}개."
    # An answer says itself how its run ended.
    is_cut_short = result["interrupted"] and "answer" not in result
    return [stopped] * is_cut_short + [localized(en, ko, n=f"{result['failed']:,}")] * (result["failed"] > 0)


NO_FINDINGS = bilingual(
    "Nothing stands out from noise. More matches may show a smaller difference.",
    "우연과 구별되는 차이가 없습니다. 경기 수를 늘리면 더 작은 차이가 드러날 수 있습니다.",
)
READING = localized(
    "Brackets hold 95% intervals. A figure that would rest on fewer than {fewest} matches is shown as –. "
    "Win rates leave out draws. These are bots' results; people may play otherwise.",
    "대괄호 안은 95% 신뢰구간입니다. {fewest}경기가 안 되는 수치는 –로 표시합니다. 승률에서 무승부는 뺍니다. "
    "봇끼리의 결과이므로 사람과는 다를 수 있습니다.",
    fewest=FEWEST,
)
READING_AN_ANSWER = bilingual(
    "Each deal was played both ways, and a draw counts as half a win. A card that the bots misplay will look weak.",
    "같은 패를 양쪽으로 한 번씩 치렀고, 무승부는 절반의 승리로 셉니다. 봇이 잘 쓰지 못하는 카드는 약해 보입니다.",
)
