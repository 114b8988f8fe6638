"""Events as sentences.

A sentence's blanks are card, source, detail, amount, signed (the amount with its sign), plural (an s unless it is 1);
seat (you, the opponent) and whose (your, the opponent's);
and s or es, the verb ending that agrees with seat.

A detail of the form keyword:English|한국어 holds a pack's own word. Its sentence is under "event:keyword".
"""

from collections.abc import Mapping, Sequence, Set
from typing import Any, Final, final

from sampan.engine.card import Face
from sampan.engine.ui.presenter import Presenter
from sampan.engine.ui.view_types import CardView, Event, Line, Part
from sampan.i18n.text import Filling, Language, Text, bilingual, pieces

_SENTENCES: Final = {
    "draw": ("{seat} draw{s} {card}.", "{seat}이/가 {card}을/를 뽑습니다."),
    "discard": ("{seat} discard{s} {card}.", "{seat}이/가 {card}을/를 버립니다."),
    "shuffle": ("{seat} shuffle{s}.", "{seat}이/가 덱을 섞습니다."),
    "damage": ("{card} takes {amount} damage.", "{card}이/가 {amount}만큼 피해를 받습니다."),
    "heal": ("{card} heals {amount}.", "{card}이/가 {amount}만큼 회복합니다."),
    "time_out": ("{seat} ran out of time.", "{whose} 시간이 다 되었습니다."),
    "over": ("{seat} win{s} the match.", "{seat}이/가 경기에서 이겼습니다."),
    "over:draw": ("The match is a draw.", "경기는 무승부입니다."),
    "over:endless": (
        "One move sets off more effects than the rules allow, so the match is a draw.",
        "한 수에서 효과가 규칙의 한도를 넘게 이어져 무승부입니다.",
    ),
    "over:too_many_cards": (
        "More new cards are made than the rules allow, so the match is a draw.",
        "새로 만들어진 카드가 규칙의 한도를 넘어 무승부입니다.",
    ),
    "over:too_long": (
        "The match has gone on for longer than the rules allow, so it is a draw.",
        "경기가 규칙의 한도보다 길어져 무승부입니다.",
    ),
    "log_full": (
        "The log is full. From here on it tells only the result.",
        "기록이 가득 찼습니다. 이제부터는 결과만 알립니다.",
    ),
}
_KEYWORD: Final = "keyword:"
_HIDDEN_CARD: Final = bilingual("a card", "카드 한 장")
# 내가, the subject form of 나.
_YOU: Final = bilingual("you", "내")
_YOUR: Final = bilingual("your", "내")


@final
class Narrator:
    """Tells events to one seat, or to a spectator if that is None. `names` are what the seats are called."""

    def __init__(
        self, presenter: Presenter[Any], faces: Mapping[str, Face], seat: int | None, names: Sequence[Text] = ()
    ) -> None:
        self._presenter = presenter
        self._names = names
        self._seats = presenter.seats
        self._sentences = presenter.sentences
        self._details = presenter.details
        self._faces = faces
        self._seat = seat

    def line(
        self, event: Event, hidden_handles: Set[int] = frozenset(), owners: Sequence[tuple[str, int]] = ()
    ) -> Line:
        """`owners` pairs "card" or "source" with the seat whose card it is, where the sentence should say so."""
        event = event.copy()
        if (card := event.get("card")) and card["handle"] in hidden_handles:
            event["card"] = None
        if (source := event.get("source")) and source["handle"] in hidden_handles:
            event["source"] = None
        amount, detail = event.get("amount", 0), event.get("detail", "")
        fillings = self._seat_words(event["seat"])
        fillings["card"] = self._name(event, event.get("card"))
        fillings["source"] = self._name(event, event.get("source"))
        fillings["amount"] = abs(amount)
        fillings["signed"] = f"{amount:+}"
        fillings["plural"] = "" if abs(amount) == 1 else "s"
        if detail.startswith(_KEYWORD):
            fillings["detail"], detail = keyword_name(detail.removeprefix(_KEYWORD)), "keyword"
        else:
            fillings["detail"] = bilingual(*self._details[detail]) if detail in self._details else detail
        en, ko = self._sentence(event, detail)
        for blank, owner in owners:
            says_whose = owner == event["seat"] and ("{seat}" in en or "{whose}" in en)
            if event.get(blank) and not says_whose:
                fillings[f"{blank}_owner"] = self._seat_words(owner)["whose"]
                bare, owned = "{" + blank + "}", "{" + blank + "_owner} {" + blank + "}"
                en, ko = en.replace(bare, owned), ko.replace(bare, owned)
        return {"event": event, "en": _parts(en, "en", fillings, event), "ko": _parts(ko, "ko", fillings, event)}

    def _sentence(self, event: Event, detail: str) -> tuple[str, str]:
        key = f"{event['type']}:{detail}"
        if key not in self._sentences and key not in _SENTENCES:
            key = "over:draw" if event["type"] == "over" and event["seat"] is None else event["type"]
        return self._sentences[key] if key in self._sentences else _SENTENCES[key]

    def _name(self, event: Event, card: CardView | None) -> Text:
        if card is None:
            return _HIDDEN_CARD
        face = self._faces[card["id"]]
        name = self._presenter.name_in_log(event, card, face)
        return {"en": name, "ko": face.korean_for(name)}

    def _seat_words(self, seat: int | None) -> dict[str, Filling]:
        if seat is not None and seat == self._seat:
            return {"seat": _YOU, "whose": _YOUR, "s": "", "es": ""}
        name = self._name_of_other(seat or 0)
        whose: Text = {"en": f"{name['en']}'s", "ko": f"{name['ko']}의"}
        return {"seat": name, "whose": whose, "s": "s", "es": "es"}

    def _name_of_other(self, seat: int) -> Text:
        if self._names:
            return self._names[seat]
        if self._seat is not None and self._seats == 2:
            return bilingual("the opponent", "상대")
        return bilingual(f"player {seat + 1}", f"플레이어 {seat + 1}")


def keyword_name(keyword: str) -> Text:
    """A keyword as programs hold it, which is English|한국어, in each language."""
    en, _, ko = keyword.partition("|")
    return bilingual(en, ko or en)


def _parts(template: str, language: Language, fillings: dict[str, Filling], event: Event) -> list[Part]:
    told: list[Part] = []
    for blank, text in pieces(template, language, fillings):
        card = event.get("card") if blank == "card" else event.get("source") if blank == "source" else None
        if card is not None:
            told.append({"text": text, "card": card["id"]})
        elif told and "card" not in told[-1]:
            told[-1]["text"] += text
        else:
            told.append({"text": text if told else text[:1].upper() + text[1:]})
    return told


def plain_text(line: Line, language: Language) -> str:
    return "".join(part["text"] for part in line[language])
