"""Events as sentences.

A sentence's blanks are card, source, amount, signed (the amount with its sign) and detail;
seat (you, the opponent) and whose (your, the opponent's);
and s or es, the verb ending that agrees with seat.
"""

from collections.abc import Mapping, Sequence, Set
from typing import Any, NotRequired

from typing_extensions import TypedDict

from sampan.engine.card import Face
from sampan.engine.ui.presenter import Presenter
from sampan.engine.ui.view_types import CardView, Event
from sampan.i18n.text import Filling, Language, Text, bilingual, localized, pieces

_SENTENCES = {
    "draw": ("{seat} draw{s} {card}.", "{seat}이/가 {card}을/를 뽑습니다."),
    "discard": ("{seat} discard{s} {card}.", "{seat}이/가 {card}을/를 버립니다."),
    "shuffle": ("{seat} shuffle{s}.", "{seat}이/가 덱을 섞습니다."),
    "damage": ("{card} takes {amount} damage.", "{card}이/가 {amount}만큼 피해를 받습니다."),
    "heal": ("{card} heals {amount}.", "{card}이/가 {amount}만큼 회복합니다."),
    "grant": ("{card} gets {signed} {detail}.", "{card}이/가 {detail} {signed}을/를 얻습니다."),
    "grant:guard": ("{card} will take {amount} less damage.", "{card}이/가 받는 피해가 {amount} 줄어듭니다."),
    "time_out": ("{whose} time is up.", "{whose} 시간이 다 되었습니다."),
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


class Part(TypedDict):
    """A piece of a sentence; one that names a card has its id."""

    text: str
    card: NotRequired[str]


class Line(TypedDict):
    event: Event
    en: list[Part]
    ko: list[Part]


class Narrator:
    """Tells events to one seat, or to a spectator if that is None. `names` are what the seats are called."""

    def __init__(
        self, presenter: Presenter[Any], faces: Mapping[str, Face], seat: int | None, names: Sequence[Text] = ()
    ) -> None:
        self._names = names
        self._presenter = presenter
        self._sentences = presenter.sentences
        self._faces = faces
        self._seat = seat

    def line(self, event: Event, hidden_handles: Set[int] = frozenset()) -> Line:
        event = event.copy()
        if (card := event.get("card")) and card["handle"] in hidden_handles:
            event["card"] = None
        if (source := event.get("source")) and source["handle"] in hidden_handles:
            event["source"] = None
        cards = {"card": event.get("card"), "source": event.get("source")}
        detail = event.get("detail", "")
        fillings: dict[str, Filling] = {
            **self._seat_words(event["seat"]),
            **{blank: self._name(card) for blank, card in cards.items()},
            "amount": abs(event.get("amount", 0)),
            "signed": f"{event.get('amount', 0):+}",
            "detail": bilingual(*self._presenter.details.get(detail, (detail, detail))),
        }
        en, ko = self._sentence(event, detail)

        def parts(template: str, language: Language) -> list[Part]:
            told: list[Part] = []
            for blank, text in pieces(template, language, fillings):
                if card := cards.get(blank):
                    told.append({"text": text, "card": card["id"]})
                elif told and "card" not in told[-1]:
                    told[-1]["text"] += text
                else:
                    told.append({"text": text if told else text[:1].upper() + text[1:]})
            return told

        return {"event": event, "en": parts(en, "en"), "ko": parts(ko, "ko")}

    def _sentence(self, event: Event, detail: str) -> tuple[str, str]:
        kind = event["type"]
        is_draw = kind == "over" and event["seat"] is None
        keys = f"{kind}:{detail}", "over:draw" if is_draw else kind
        return next(found for key in keys if (found := self._sentences.get(key) or _SENTENCES.get(key)))

    def _name(self, card: CardView | None) -> Text:
        return (
            bilingual("a card", "카드 한 장")
            if card is None
            else bilingual(card["name"], self._faces[card["id"]].korean_for(card["name"]))
        )

    def _seat_words(self, seat: int | None) -> dict[str, Filling]:
        if seat is not None and seat == self._seat:
            # 내가, the subject form of 나.
            return {"seat": bilingual("you", "내"), "whose": bilingual("your", "내"), "s": "", "es": ""}
        name = self._name_of_other(seat or 0)
        return {"seat": name, "whose": localized("{name}'s", "{name}의", name=name), "s": "s", "es": "es"}

    def _name_of_other(self, seat: int) -> Text:
        if self._names:
            return self._names[seat]
        if self._seat is not None and self._presenter.seats == 2:
            return bilingual("the opponent", "상대")
        return bilingual(f"player {seat + 1}", f"플레이어 {seat + 1}")


def plain_text(line: Line, language: Language) -> str:
    return "".join(part["text"] for part in line[language])
