"""The log's sentence for each of Pixel Tactics' events."""

from sampan.cards.language.shared_words import COUNTER_NAMES
from sampan.effects.ui import log_text as shared
from sampan.games.pixel_tactics.language import terms

_MARKERS = shared.counter_details(COUNTER_NAMES, "{}", "marker", "마커")

DETAILS = {**terms.DETAILS, **shared.DETAILS, **_MARKERS}
# The flags that every game has, in this one's words.
TRAITS = {**shared.TRAITS, "undefeatable": ("Cannot be defeated by abilities", "능력으로 쓰러지지 않음")}

EVENTS = {
    **shared.EVENTS,
    **shared.counter_sentences(_MARKERS),
    **shared.trait_sentences(TRAITS | terms.TRAITS),
    "choose_leader": ("{seat} choose{s} a leader.", "{seat}이/가 리더를 골랐습니다."),
    "leader": ("{whose} leader is {card}.", "{whose} 리더는 {card}입니다."),
    "round": ("Round {amount}: {seat} go{es} first.", "{amount}라운드: {seat}이/가 먼저 합니다."),
    "wave": ("The {detail} wave begins.", "{detail} 웨이브가 시작됩니다."),
    "turn": ("It is {whose} turn.", "{whose} 턴입니다."),
    "pass": ("{seat} pass{es}.", "{seat}이/가 패스합니다."),
    "recruit": ("{seat} recruit{s} {card}.", "{seat}이/가 {card}을/를 배치합니다."),
    "order": ("{seat} use{s} {card}'s order.", "{seat}이/가 {card}의 주문을 사용합니다."),
    "operation": ("{seat} start{s} {card}'s operation.", "{seat}이/가 {card}의 작전을 개시합니다."),
    "expire": ("{card}'s operation ends.", "{card}의 작전이 끝납니다."),
    "trap": ("{seat} set{s} {card} as a trap.", "{seat}이/가 {card}을/를 함정으로 놓습니다."),
    "spring": ("{seat} spring{s} {card}'s trap.", "{seat}이/가 {card}의 함정을 발동합니다."),
    "spent": ("{card} goes to the discard pile.", "{card}이/가 버린 카드 더미로 갑니다."),
    "attack": ("{source} attacks {card}.", "{source}이/가 {card}을/를 공격합니다."),
    "spell": ("{card} casts a spell.", "{card}이/가 마법을 사용합니다."),
    "action": ("{card} takes a leader action.", "{card}이/가 리더 행동을 합니다."),
    "cancel": ("{source} stops {card}.", "{source}이/가 {card}을/를 막습니다."),
    "move": ("{card} moves.", "{card}이/가 이동합니다."),
    "switch": ("{card} and {source} switch places.", "{card}와/과 {source}이/가 자리를 바꿉니다."),
    "clear": ("{card}'s corpse is cleared.", "{card}의 시체가 매장됩니다."),
    "fall": ("{card} falls.", "{card}이/가 쓰러집니다."),
    "revive": ("{card} rises again.", "{card}이/가 되살아납니다."),
    "return": ("{card} returns to {whose} hand.", "{card}이/가 {whose} 손으로 돌아갑니다."),
    "actions": ("{whose} actions go up by {amount}.", "{seat}이/가 행동을 {amount}번 더 얻습니다."),
    "redraw": (
        "None of {whose} cards may lead, so they are drawn again.",
        "{whose} 손에 리더로 쓸 카드가 없어 다시 뽑습니다.",
    ),
    "transfer": ("{card} moves into {whose} unit.", "{card}이/가 {whose} 부대로 이동합니다."),
    "disband": ("{card} goes to {whose} discard pile.", "{card}이/가 {whose} 버린 카드 더미로 갑니다."),
    "bury": ("{card} goes into {whose} deck.", "{card}이/가 {whose} 덱으로 들어갑니다."),
    "redirect": ("{source}'s attack turns to {card}.", "{source}의 공격이 {card}에게 향합니다."),
    "copy": ("{source} copies {card}'s {detail}.", "{source}이/가 {card}의 {detail}을/를 복사합니다."),
    "share": (
        "{source} takes {amount} of the damage to {card}.",
        "{source}이/가 {card} 대신 피해를 {amount} 받습니다.",
    ),
    "move_damage": (
        "{amount} damage moves from {source} to {card}.",
        "피해 {amount}이/가 {source}에게서 {card}에게로 옮겨집니다.",
    ),
    "order_deck": (
        "{seat} put{s} {amount} card{plural} back in an order of their choice.",
        "{seat}이/가 카드 {amount}장을 원하는 순서로 되돌려 놓습니다.",
    ),
    "set_life": ("{card} is left with {amount} life.", "{card}의 남은 생명력이 {amount}이/가 됩니다."),
    "ready": ("{card} can act again.", "{card}이/가 다시 행동할 수 있습니다."),
    "bend": ("{source} changes {whose} rules for a while.", "{source}이/가 {whose} 규칙을 한동안 바꿉니다."),
    "owe:more": ("{whose} next turn has {signed} to its actions.", "{whose} 다음 턴 행동이 {amount}번 늘어납니다."),
    "owe:fewer": ("{whose} next turn has {signed} to its actions.", "{whose} 다음 턴 행동이 {amount}번 줄어듭니다."),
    "packs": ("Draft {amount} begins.", "{amount}차 드래프트가 시작됩니다."),
    "pick": ("{seat} pick{s} {card}.", "{seat}이/가 {card}을/를 고릅니다."),
    "pick:leader": ("{seat} pick{s} {card} as a leader candidate.", "{seat}이/가 {card}을/를 리더 후보로 고릅니다."),
    "cut": ("{seat} leave{s} out {card}.", "{seat}이/가 {card}을/를 덱에서 뺍니다."),
    "keep": ("{seat} keep{s} {amount} heroes.", "{seat}이/가 영웅 {amount}장으로 덱을 정합니다."),
    "batter": ("{source} attacks {whose} {detail} wall.", "{source}이/가 {whose} {detail} 성벽을 공격합니다."),
    "breach": (
        "{card} falls from {whose} {detail} wall into the hand.",
        "{whose} {detail} 성벽에서 {card}이/가 손으로 들어갑니다.",
    ),
    "aim": ("{source} is aimed at {whose} unit.", "{source}이/가 {whose} 부대를 노립니다."),
    "rebuild": (
        "{seat} start{s} again, with a ceasefire round alone.",
        "{seat}이/가 혼자 휴전 라운드를 치르며 부대를 다시 세웁니다.",
    ),
    "out": ("{whose} unit is out of the match.", "{whose} 부대가 탈락합니다."),
    "signal:attack": ("{seat} ask{s} the team to attack.", "{seat}이/가 팀에 공격을 부탁합니다."),
    "signal:defend": ("{seat} ask{s} the team to defend.", "{seat}이/가 팀에 방어를 부탁합니다."),
    "over:team": ("{whose} team wins the match.", "{whose} 팀이 경기에서 이겼습니다."),
    "over:breach": ("{seat} break{s} through and win{s} the match.", "{seat}이/가 성벽을 뚫고 경기에서 이겼습니다."),
    "grant:base_attack": ("{card}'s attack becomes {amount}.", "{card}의 공격력이 {amount}이/가 됩니다."),
    "grant:base_life": ("{card}'s life becomes {amount}.", "{card}의 생명력이 {amount}이/가 됩니다."),
    "grant:spell": ("{card} gains a spell.", "{card}이/가 마법을 얻습니다."),
    "grant:ranged": ("{card} gains ranged attack.", "{card}이/가 원거리 공격을 얻습니다."),
    "grant:intercept": ("{card} gains intercept.", "{card}이/가 도발을 얻습니다."),
    "grant:no_abilities": ("{card} loses its abilities.", "{card}이/가 능력을 잃습니다."),
}
