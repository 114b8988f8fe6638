"""The log's sentence for each event of the general phrases. A game may reword any of them."""

from collections.abc import Iterable, Mapping

Wordings = dict[str, tuple[str, str]]

# The flags that a card can have in every game.
TRAITS = {
    "no_moves": ("Cannot move", "이동 불가"),
    "no_healing": ("Cannot be healed", "회복 불가"),
    "unchoosable": ("Cannot be chosen by enemy abilities", "적 능력에 선택되지 않음"),
    "undefeatable": ("Cannot be destroyed by abilities", "능력으로 파괴되지 않음"),
    "unhurt": ("Takes no damage", "피해 무효"),
}

DETAILS = {
    "ability_damage": ("ability damage", "능력 피해량"),
    "ability_healing": ("ability healing", "능력 치유량"),
    "ability_boost": ("ability boost", "능력 증폭량"),
}


def counter_details(korean_names: Mapping[str, str], key: str, en: str, ko: str) -> Wordings:
    """Each kind of counter, by its name put into `key`. `en` and `ko` are what the game calls a counter."""
    return {
        key.format(name): (f"{name} {en}", f"{korean} {ko}") if korean else (en, ko)
        for name, korean in korean_names.items()
    }


def counter_sentences(names: Iterable[str]) -> Wordings:
    sentence = ("{card} gets {amount} {detail}{plural}.", "{card}에 {detail}이/가 {amount}개 놓입니다.")
    return {f"grant:{name}": sentence for name in names}


def trait_sentences(traits: Wordings) -> Wordings:
    return {
        f"grant:{name}": (f"{{card}} gains: {en.lower()}.", f"{{card}}에 “{ko}” 효과가 생깁니다.")
        for name, (en, ko) in traits.items()
    }


EVENTS = {
    "roll": ("The die shows {amount}.", "주사위 눈은 {amount}입니다."),
    "reveal": ("{source} reveals {card}.", "{source}이/가 {card}을/를 공개합니다."),
    "look": ("{seat} look{s} at cards for {card}.", "{seat}이/가 {card}의 능력으로 카드를 확인합니다."),
    "secret": ("{card} works on cards in a hand or a deck.", "{card}이/가 손이나 덱의 카드에 작용합니다."),
    "find": ("{seat} take{s} {card} from the deck.", "{seat}이/가 덱에서 {card}을/를 가져옵니다."),
    "to_deck": ("{card} goes into {whose} deck.", "{card}이/가 {whose} 덱으로 들어갑니다."),
    "to_deck:top": ("{card} goes on top of {whose} deck.", "{card}이/가 {whose} 덱 맨 위에 놓입니다."),
    "to_deck:bottom": ("{card} goes under {whose} deck.", "{card}이/가 {whose} 덱 맨 아래에 놓입니다."),
    "prevent": ("{amount} damage to {card} is prevented.", "{card}이/가 받을 피해가 {amount}만큼 막힙니다."),
    "guard": ("{source} takes the damage for {card}.", "{source}이/가 {card} 대신 피해를 받습니다."),
    "replace": (
        "{source}'s ability replaces what would happen to {card}.",
        "{card}에게 일어날 일 대신 {source}의 능력이 발동합니다.",
    ),
    "unmark": ("{card} loses its {detail}s.", "{card}의 {detail}이/가 없어집니다."),
    "uncount": ("{card} loses {amount} {detail}{plural}.", "{card}의 {detail}이/가 {amount}개 없어집니다."),
    "status_end": ("{card} loses {detail}.", "{card}의 {detail} 상태가 사라집니다."),
    "status_end:keyword": ("{card} loses {detail}.", "{card}이/가 {detail}을/를 잃습니다."),
    "cleanse": ("{card} loses its statuses.", "{card}의 상태 이상이 사라집니다."),
    "grant": ("{card} gets {signed} {detail}.", "{card}이/가 {detail} {signed}을/를 얻습니다."),
    "grant:keyword": ("{card} gains {detail}.", "{card}이/가 {detail}을/를 얻습니다."),
    "grant:ability": ("{card} gains an ability.", "{card}이/가 능력을 얻습니다."),
    "grant:guard": ("{card} will take {amount} less damage.", "{card}이/가 받는 피해가 {amount} 줄어듭니다."),
    "grant:weakness": ("{card} will take {amount} more damage.", "{card}이/가 받는 피해가 {amount} 늘어납니다."),
    "grant:deals_more": ("{card} will deal {amount} more damage.", "{card}이/가 주는 피해가 {amount} 늘어납니다."),
    "grant:most_damage": (
        "{card} will take at most {amount} damage at a time.",
        "{card}이/가 피해를 한 번에 {amount}까지만 받습니다.",
    ),
    "grant:shield": (
        "The next {amount} damage to {card} will be prevented.",
        "{card}이/가 다음에 받을 피해를 {amount}만큼 막습니다.",
    ),
    "grant:guarded": ("{source} guards {card}.", "{source}이/가 {card}을/를 보호합니다."),
    **{
        f"grant:{name}": ("{card}'s {detail} changes by {signed}.", "{card}의 {detail}이/가 {signed}만큼 바뀝니다.")
        for name in DETAILS
    },
    **trait_sentences(TRAITS),
}
