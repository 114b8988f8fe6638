"""Asking about row effects, and changing how long they last."""

from typing import ClassVar, cast

from sampan.effects.amounts import AnyAmount, Measure
from sampan.effects.history import happenings
from sampan.effects.position import PERIOD_OVER
from sampan.effects.stats import THIS_ROUND, THIS_TURN, WHOLE_GAME
from sampan.engine.card import Card
from sampan.engine.frame import NOBODY, Frame
from sampan.engine.phrase import Condition, Effect, Phrase
from sampan.engine.position import AnyPosition
from sampan.games.gwent.phrases.rows import Rows
from sampan.games.gwent.phrases.weather import LayRowEffect
from sampan.games.gwent.rules.cards import HAZARD, GwentCard, GwentFace
from sampan.games.gwent.rules.places import place_of
from sampan.games.gwent.rules.position import GwentPosition
from sampan.games.gwent.rules.side import Cards
from sampan.games.gwent.rules.turn_flow import WEAR_OFF


class Weathers(Phrase):
    """Which row effects text means."""

    category: ClassVar = "weathers"

    def has(self, effect: GwentCard) -> bool:
        return True

    def on(self, position: GwentPosition, rows: list[int]) -> Cards:
        return [
            effect for effect in position.row_effects if place_of(effect.side, effect.row) in rows and self.has(effect)
        ]


class AnyWeather(Weathers):
    stored_as: ClassVar = "any_weather"
    en: ClassVar = ("row effects",)
    ko: ClassVar = ("전열 효과",)
    keywords: ClassVar = ("row_effect",)


class NamedWeather(Weathers):
    stored_as: ClassVar = "named_weather"
    en: ClassVar = ("{row_effect:singular}",)
    ko: ClassVar = ("{row_effect}",)
    row_effect: str

    def has(self, effect: GwentCard) -> bool:
        return effect.printed.id == self.row_effect


class EitherWeather(Weathers):
    stored_as: ClassVar = "either_weather"
    en: ClassVar = ("{row_effect:singular} <or|and> {row_effect2:singular}",)
    ko: ClassVar = ("{row_effect} 또는 {row_effect2}",)
    row_effect: str
    row_effect2: str

    def has(self, effect: GwentCard) -> bool:
        return effect.printed.id in (self.row_effect, self.row_effect2)


class WeatherIsOn(Condition[GwentPosition]):
    """On each of the rows that the words pick, or on one of them if a player would pick."""

    stored_as: ClassVar = "weather_is_on"
    en: ClassVar = ("there< is|'s> {weather@weathers} <on|in> {rows@plain_rows}",)
    ko: ClassVar = ("{rows@plain_rows}에 {weather@weathers}이/가 적용되어 있다면",)
    reads: ClassVar = ("stats",)
    weather: Weathers
    rows: Rows

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        rows = self.rows.candidates(position, frame)
        found = len(self.weather.on(position, rows))
        return found > 0 and (found == len(rows) or "choice" in type(self.rows).gives)


class WeatherTurns(Measure):
    stored_as: ClassVar = "weather_turns"
    en: ClassVar = ("the <total |>duration of {weather@weathers} on {rows@plain_rows}",)
    ko: ClassVar = ("{rows@plain_rows}에 적용된 {weather@weathers}의 남은 턴 수",)
    reads: ClassVar = ("stats",)
    weather: Weathers
    rows: Rows

    def of(self, position: AnyPosition, frame: Frame, target: Card | None) -> int:
        board, it = cast(GwentPosition, position), frame.it
        frame.it = [target.index] if it is None and target is not None else it
        rows = self.rows.candidates(board, frame)
        frame.it = it
        return sum(effect.turns for effect in self.weather.on(board, rows)) * frame.scale


class WeatherDamage(Measure):
    stored_as: ClassVar = "weather_damage"
    en: ClassVar = ("the damage dealt by {weather@weathers} in the last {n} enemy turn/turns",)
    ko: ClassVar = ("상대의 최근 {n}턴 동안 {weather@weathers}이/가 준 피해량",)
    reads: ClassVar = ("history", "stats")
    weather: Weathers
    n: int

    def of(self, position: AnyPosition, frame: Frame, target: Card | None) -> int:
        total = turns = 0
        for happening in happenings(position, WHOLE_GAME):
            if happening.kind == PERIOD_OVER and happening.amount == THIS_TURN and happening.active == frame.foe:
                turns += 1
            if turns > self.n:
                break
            if happening.kind == "damage" and happening.seat == frame.foe and happening.source != NOBODY:
                source = cast(GwentCard, position.cards[happening.source])
                total += happening.amount if source.printed.kind == HAZARD and self.weather.has(source) else 0
        return total * frame.scale


class ApplyForAmount(Effect[GwentPosition]):
    stored_as: ClassVar = "apply_for_amount"
    en: ClassVar = ("apply {row_effect} to {rows} for as many turns as {amount@worked_out}",)
    ko: ClassVar = ("{rows}에 {row_effect}을/를 {amount@worked_out}만큼의 턴 동안 적용한다",)
    keywords: ClassVar = ("row_effect",)
    row_effect: str
    rows: Rows
    amount: AnyAmount

    def run(self, position: GwentPosition, frame: Frame) -> None:
        turns = self.amount.of(position, frame, None)
        for place in self.rows.select(position, frame) if turns > 0 else []:
            position.lay_row_effect(position.config.faces[self.row_effect], place, turns, position.cards[frame.source])

    def worth(self) -> float:
        return 1.6 * self.amount.usual()


class ApplyAtRandom(LayRowEffect):
    stored_as: ClassVar = "apply_at_random"
    en: ClassVar = ("apply a random hazard to {rows} for {n} turn/turns",)
    ko: ClassVar = ("{rows}에 무작위 재해를 {n}턴 동안 적용한다",)

    def face(self, position: GwentPosition, frame: Frame) -> GwentFace:
        own = position.cards[frame.source].printed
        hazards = [face for face in position.config.faces.values() if face.kind == HAZARD]
        return position.rng.pick([face for face in hazards if face.is_modern == own.is_modern] or hazards or [own])


class RenewLost(Effect[GwentPosition]):
    stored_as: ClassVar = "renew_lost"
    en: ClassVar = ("apply {row_effect} to each enemy row for the turns of it that were lost as the last round ended",)
    ko: ClassVar = ("각 적 전열에 {row_effect}을/를 지난 라운드가 끝나며 사라진 턴 수만큼 적용한다",)
    keywords: ClassVar = ("row_effect",)
    reads: ClassVar = ("history",)
    row_effect: str

    def run(self, position: GwentPosition, frame: Frame) -> None:
        face, rounds = position.config.faces[self.row_effect], 0
        for happening in happenings(cast(AnyPosition, position), WHOLE_GAME):
            rounds += int(happening.kind == PERIOD_OVER and happening.amount == THIS_ROUND)
            is_lost = happening.kind == "row_lost" and happening.face is face and happening.seat == frame.foe
            if rounds == 1 and is_lost and happening.amount:
                place = place_of(frame.foe, int(happening.detail))
                position.lay_row_effect(face, place, happening.amount, position.cards[frame.source])

    def worth(self) -> float:
        return 2.0


class FreshRows(Rows):
    stored_as: ClassVar = "fresh_rows"
    category: ClassVar = "heavy_row"
    en: ClassVar = ("each enemy row to which {row_effect} was applied this turn",)
    ko: ClassVar = ("이번 턴에 {row_effect}이/가 적용된 각 적 전열",)
    reads: ClassVar = ("history",)
    row_effect: str

    def candidates(self, position: GwentPosition, frame: Frame) -> list[int]:
        applied = [each for each in happenings(cast(AnyPosition, position), THIS_TURN) if each.kind == "row_effect"]
        effects = [position.cards[each.card] for each in applied]
        rows = [place_of(effect.side, effect.row) for effect in effects if effect.printed.id == self.row_effect]
        return [row for row in position.rows_of(frame.foe) if row in rows]

    def pick(self, position: GwentPosition, frame: Frame, candidates: list[int]) -> list[int]:
        return candidates


class ChangeDurations(Effect[GwentPosition]):
    stored_as: ClassVar = "change_durations"
    en: ClassVar = ("{change_sign} all row effect durations by {n}",)
    ko: ClassVar = ("모든 전열 효과의 남은 턴을 {n}만큼 {change_sign}시킨다",)
    keywords: ClassVar = ("row_effect",)
    aspect: ClassVar = "duration"
    change_sign: int
    n: int

    def run(self, position: GwentPosition, frame: Frame) -> None:
        change = self.change_sign * (self.n + self.added(position, frame))
        for effect in [effect for effect in position.row_effects if effect.turns]:
            effect.turns += change
            if effect.turns <= 0:
                position.remove_row_effect(effect)
            else:
                position.emit("row_turns", effect.side, effect, None, effect.turns)

    def worth(self) -> float:
        return 1.5 * self.n


class ReplaceWeather(Effect[GwentPosition]):
    stored_as: ClassVar = "replace_weather"
    en: ClassVar = ("replace {row_effect} on {rows} with {row_effect2} of the same duration",)
    ko: ClassVar = ("{rows}의 {row_effect}을/를 남은 턴이 같은 {row_effect2}(으)로 바꾼다",)
    keywords: ClassVar = ("row_effect",)
    row_effect: str
    rows: Rows
    row_effect2: str

    def run(self, position: GwentPosition, frame: Frame) -> None:
        effects = {
            place_of(each.side, each.row): each for each in position.row_effects if each.printed.id == self.row_effect
        }
        rows = [row for row in self.rows.candidates(position, frame) if row in effects]
        for row in self.rows.pick(position, frame, rows):
            face = position.config.faces[self.row_effect2]
            position.lay_row_effect(face, row, effects[row].turns, position.cards[frame.source])

    def worth(self) -> float:
        return 3.0


class UseUpWeather(Effect[GwentPosition]):
    stored_as: ClassVar = "use_up_weather"
    en: ClassVar = ("trigger all remaining {weather@weathers} on {rows@plain_rows}",)
    ko: ClassVar = ("{rows@plain_rows}에 남은 {weather@weathers}을/를 한꺼번에 발동시킨다",)
    keywords: ClassVar = ("row_effect",)
    weather: Weathers
    rows: Rows

    def run(self, position: GwentPosition, frame: Frame) -> None:
        for effect in self.weather.on(position, self.rows.select(position, frame)):
            for _ in range(effect.turns):
                position.start([*effect.printed.each_turn, *WEAR_OFF], effect.index, effect.side)

    def worth(self) -> float:
        return 4.0
