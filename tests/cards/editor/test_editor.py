"""Completions, checks and forms, as the card editor gets them."""

import random
import re
from contextlib import suppress
from functools import cache

import pytest

import sampan
from sampan.cards.editor import chart
from sampan.cards.editor.completion import MOST_COMPLETIONS
from sampan.cards.editor.drafts import MOST_TAGS, CardEditor, Draft
from sampan.cards.editor.forms import read_row
from sampan.cards.language.loose.wider_grammar import wider_grammar
from sampan.cards.language.phrase_table import KeywordRow
from sampan.cards.language.unreadable import UnreadableText
from sampan.games.public import unwrap_game

GAMES = ("gwent", "gwent-beta", "pixel-tactics", "one-punch")
UNIT = {"name": "Probe", "faction": "Neutral", "color": "bronze", "type": "unit", "power": "3", "provisions": "4"}
SPECIAL = UNIT | {"type": "special", "power": ""}
RACCOON = UNIT | {"name": "Zesty Raccoon", "name_ko": "꽥꽥 너구리", "tags": "Zookeeper", "text": "Zeal."}


@cache
def editor(game="gwent"):
    return CardEditor(unwrap_game(sampan.load(game)).pool)


def draft(row=UNIT, *others, game="gwent"):
    return Draft(editor(game), row, [read_row(other, editor(game).spec)[0] for other in others])


def offered(typed, card=None, column="text", language="en"):
    """The whole text that each completion makes."""
    return [typed[: each.start] + each.text for each in (card or draft()).complete(column, typed, language)]


def fault_in(text, row=UNIT, *others):
    (fault,) = draft(row | {"text": text}, *others).check().faults
    return fault


def finished(typed, card, column, language, steps=3):
    """A text that compiles, reached from this one by taking only the first few completions."""
    with suppress(UnreadableText):
        card._cell(card._card, column).read(typed)
        if not Draft(card._editor, card._cells | {column: typed}, []).check().faults:
            return typed
    further = offered(typed, card, column, language)[:3] if steps else ()
    return next(filter(None, (finished(each, card, column, language, steps - 1) for each in further)), None)


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("game", ["gwent", "pixel-tactics", "one-punch"])
def test_completions_lead_to_text_that_compiles(game, language):
    rng, (kind, *_) = random.Random(1), editor(game).form.kinds.values()
    columns = [column.name for column in editor(game).spec.columns if column.kind == "text"]
    row = kind.blank | {"name": "Probe", "leader_name": "Chief"}
    card = draft(row, game=game)
    for _ in range(6):
        column, typed = rng.choice(columns), ""
        for _ in range(2):
            typed = rng.choice(offered(typed, card, column, language)[:10] or [typed])
        assert finished(typed, card, column, language), typed


@pytest.mark.parametrize(
    ("typed", "whole"),
    [
        ("dep", "Deploy: "),
        ("Deploy:  Damage a ran", "Deploy:  Damage a random enemy unit"),
        ("Deploy: Damage an enemy unit by 2", "Deploy: Damage an enemy unit by 2. "),
        ("When you play a special card ", "When you play a special card, if "),
        ("Nonsense here.\nord", "Nonsense here.\nOrder: "),
        ("배치: 적 유닛 하나", "배치: 적 유닛 하나를 파괴한다"),
        ("배치: 모든 적 유닛 ", "배치: 모든 적 유닛을 파괴한다"),
        ("배치: 적 유닛 하나를 ㅍ", "배치: 적 유닛 하나를 파괴한다"),
        # An input method shows 팍 on the way to 파괴.
        ("배치: 적 유닛 하나를 팍", "배치: 적 유닛 하나를 파괴한다"),
        ("배치: 적 유닛 하나를 파괴하", "배치: 적 유닛 하나를 파괴하고"),
    ],
)
def test_a_completion_has_its_spacing_and_particle(typed, whole):
    assert whole in offered(typed)


def test_a_korean_sentence_is_found_by_its_verb_and_has_blanks_to_overwrite():
    found = next(each for each in draft().complete("text", "배치: 증폭한", "ko") if each.text.endswith("만큼 증폭한다"))
    target, amount = (found.text[start:end] for start, end in found.blanks)
    assert found.text.startswith(target) and found.text.endswith(f" {amount}만큼 증폭한다") and amount.isdecimal()


def test_an_empty_text_is_completed_in_the_readers_language():
    assert "Deploy: " in offered("") and "배치: " in offered("", language="ko")


def test_the_packs_own_names_and_tags_are_offered():
    card = draft(UNIT, RACCOON)
    assert "Deploy: Spawn a Zesty Raccoon" in offered("Deploy: Spawn a Zesty R", card)
    assert "배치: 꽥꽥 너구리" in offered("배치: 꽥ㄲ", card)
    assert any(text.startswith("Deploy: Destroy a Zookeeper") for text in offered("Deploy: Destroy a zoo", card))
    assert offered("Deploy: Spawn a Zesty R") == []


def test_what_has_no_meaning_in_its_place_is_not_offered():
    assert "Deploy: Destroy it" not in offered("Deploy: Destroy i")
    assert "Deploy: Lock an enemy and destroy it" in offered("Deploy: Lock an enemy and destroy i")
    assert "Order: " in offered("ord") and "Order: " not in offered("ord", draft(SPECIAL))
    assert not any("enemy enemy" in text for text in offered("Deploy: Destroy an enemy en"))


def test_a_lasting_ability_is_not_begun_with_a_choice():
    first = offered("", draft({}, game="pixel-tactics"), "flank")[:20]
    assert "This hero" in first and "An enemy hero" not in first


def test_a_games_own_words_for_a_general_phrase_come_first():
    assert any(text.startswith("Deploy: Damage ") for text in offered("Deploy: ")[:3])
    assert any(text.endswith("피해를 준다") for text in offered("배치: ")[:3])


def test_a_named_value_is_offered_only_after_what_gives_it():
    begun = "boost self by the exc"
    assert not any("excess" in text for text in offered(f"Deploy: Draw a card and {begun}"))
    assert f"Deploy: Damage an enemy by 4 and {begun}ess" in offered(f"Deploy: Damage an enemy by 4 and {begun}")
    begun = "If this unit would take damage, boost self by the trig"
    assert f"{begun}gering amount" in offered(begun)


@pytest.mark.parametrize("game", ["gwent", "gwent-beta", "pixel-tactics", "one-punch"])
def test_preparing_builds_the_loose_grammar(game):
    editor = CardEditor(unwrap_game(sampan.load(game)).pool)
    wider_grammar.cache_clear()
    editor.prepare()
    built = wider_grammar.cache_info().misses
    editor.pool.language.read("이 카드가 피해를 받으면 카드 1장 드로우", "text", ("self", "board", "unit"))
    assert wider_grammar.cache_info().misses == built


def test_a_packs_keywords_are_offered_with_a_number_only_if_they_take_one():
    rows = [
        KeywordRow("Mending", "수선", "ability", "At the end of your turn, heal this unit by {n}"),
        KeywordRow("Marked", "낙인", "ability", ""),
    ]
    card = Draft(editor("one-punch"), {}, [], rows)
    assert "Mending" in offered("mend", card) and "수선" in offered("ㅅ", card) + offered("수ㅅ", card)
    assert any(re.fullmatch(r"Mending \d", text) for text in offered("Mending ", card))
    assert not any(re.match(r"Marked \d", text) for text in offered("Marked ", card))


def test_a_game_with_no_keywords_is_offered_no_phrase_that_needs_one():
    def wordings(card):
        return set(offered("Special (1): Remove", card) + offered("Special (1): If you a", card))

    rows = [KeywordRow("Calm", "평온", "condition", "it is your turn")]
    plain, defining = wordings(draft({}, game="one-punch")), wordings(Draft(editor("one-punch"), {}, [], rows))
    assert defining - plain


def test_text_made_to_be_slow_is_given_up(monkeypatch):
    typed = "Deploy: Destroy an Elf" + " or Elf" * 20 + " "
    assert len(offered(typed)) == MOST_COMPLETIONS
    monkeypatch.setattr(chart, "_MOST_STEPS", 50)
    assert offered(typed) == []


@pytest.mark.parametrize(
    ("game", "typed", "refused", "sound"),
    [
        ("gwent", "Deploy: Destroy an enemy and lock ", "it", "self"),
        ("gwent", "Deploy: Destroy an enemy and boost ", "it", "self"),
        ("one-punch", "When this unit attacks, destroy ", "it", "the defender"),
        ("gwent", "배치: 적 하나를 파괴하고 그 대상", "을 구속한다", "을 공개한다"),
    ],
)
def test_what_would_be_refused_for_its_references_is_not_offered(game, typed, refused, sound):
    found = offered(typed, draft(editor(game).form.kinds["unit"].blank, game=game))
    assert typed + sound in found and typed + refused not in found


def test_a_fault_in_an_earlier_sentence_does_not_hide_the_completions():
    typed = "Deploy: Destroy it. Order: Destroy an enemy un"
    assert typed + "it" in offered(typed)


@pytest.mark.parametrize(
    ("text", "underlined"),
    [
        ("Deploy:   Damge an enemy by 2", "Damge"),
        ("Boost self by 7", "Boost self by 7"),
        ("Zeal.\n명령: 자신을 7만큼 증폭한다", "명령"),
    ],
)
def test_unread_words_are_underlined(text, underlined):
    fault = fault_in(text)
    assert (text[slice(*fault.span)], fault.is_unfinished) == (underlined, False)


def test_an_unfinished_card_is_still_drawn():
    checked = draft(
        {"type": "유닛", "faction": "괴물", "color": "gold", "power": "many", "text": "Deploy: Boost"}
    ).check()
    assert [fault.column for fault in checked.faults] == ["power", "text"]
    assert checked.faults[1].is_unfinished
    assert (checked.info["faction"], checked.info["color"]) == ("monsters", "gold")
    assert (checked.info["name"]["ko"], checked.info["text"]["ko"]) == ("새 카드", "Deploy: Boost")


def test_abilities_that_cannot_share_a_card_are_a_fault():
    assert fault_in("Charges: 2.").text["en"].startswith("Charges need an Order")


def test_a_card_is_drawn_as_the_tables_draw_it():
    for game in GAMES:
        pool = editor(game).pool
        for card in list(pool.cards.values())[::30]:
            checked = draft(pool.cells(card), game=game).check()
            assert (checked.info, checked.faults, checked.replaced) == (pool.info(card), [], card)


def test_a_card_is_read_among_the_others_of_its_pack():
    raccoon = RACCOON | {"text": "Deploy: Boost self by 7"}
    keywords = draft(UNIT | {"text": "Deploy: Spawn a Zesty Raccoon"}, raccoon).check().info["keywords"]
    assert (keywords[-1]["name"]["ko"], keywords[-1]["text"]["ko"]) == ("꽥꽥 너구리", "배치: 자신을 7만큼 증폭한다.")
    assert fault_in("", UNIT | {"name": "꽥꽥너구리"}, RACCOON).column == "name"


def test_a_pack_with_too_many_tags_is_refused():
    others = [UNIT | {"tags": ", ".join(f"T{card}x{tag}" for tag in range(20))} for card in range(MOST_TAGS // 20 + 1)]
    with pytest.raises(sampan.Error, match="1,000 different tags"):
        draft(UNIT, *others)


@pytest.mark.parametrize("game", GAMES)
def test_a_new_card_of_any_type_lacks_only_its_names(game):
    for kind in editor(game).form.kinds.values():
        assert {fault.column for fault in draft(kind.blank, game=game).check().faults} - {"leader_name"} == {"name"}


def test_the_form_knows_what_each_type_takes():
    kinds, beta = editor().form.kinds, editor("gwent-beta").form
    assert [name for name, kind in kinds.items() if "power" in kind.blank] == ["unit"]
    assert [name for name, kind in beta.kinds.items() if "power" in kind.blank] == ["unit", "leader"]
    assert kinds["leader"].choices["color"] == ["leader", "token"] and "leader" not in kinds["unit"].choices["color"]
    assert "provisions" not in kinds["hazard"].blank
    assert [column.name for column in editor("gwent-beta").spec.columns if beta.takes_several(column)] == ["rows"]
