"""The words with which a game lets its text ask what has happened. effects/history.py has the phrases.

| Slot       | English                                  | Korean            |
|------------|------------------------------------------|-------------------|
| `deed`     | a unit *you played* this turn            | 이번 턴에 *내가 낸* 유닛 |
| `past`     | a unit that *was played* this turn       | *나온* 적이 있는 유닛   |
| `not_past` | a unit that *was not played* this turn   | *나온* 적이 없는 유닛   |
| `total`    | *the Coins you spent* this turn          | *내가 쓴 동전 수*      |
| `occasion` | each time *you used an Order* this turn  | *내가 명령을 쓴* 일     |
"""

from sampan.cards.language.phrase_table import Word
from sampan.effects import stats

_PERIODS = {stats.THIS_TURN: ("turn", "턴"), stats.THIS_WAVE: ("wave", "웨이브"), stats.THIS_ROUND: ("round", "라운드")}


def deed_word(name: str, en: str, ko: str, kinds: str, whose: str = "", role: str = "card", detail: str = "") -> Word:
    """A word for the events of these `kinds`, and with this `detail` if one is given.

    `whose` is "you" or "opponent" for the event's seat, or "your turn". `role` is "card" or "source".
    """
    return Word(",".join((kinds, whose, role, detail)), en, ko, stored_as=name)


def since_words(*periods: int) -> list[Word]:
    names = {period: _PERIODS[period] for period in periods} | {stats.WHOLE_GAME: ("game", "게임")}
    return [
        Word(
            period,
            f"this {en}|during this {en}|earlier this {en}|so far this {en}",
            f"이번 {ko}에{'서' if period == stats.WHOLE_GAME else ''}|이번 {ko} 동안|이번 {ko} 중|이 {ko}에",
            stored_as=f"this_{en}",
        )
        for period, (en, ko) in names.items()
    ]
