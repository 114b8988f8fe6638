import { expect, test } from "vitest";
import { signsOf } from "./signs";

test.each([
  ["Spell: Deal 2 damage to an enemy hero and give it -1 attack.", "spell damage2 attack−1"],
  ["When this hero takes damage, draw 2 cards.", "when cards2"],
  ["Trap: When an enemy hero attacks, cancel that attack and deal 2 damage to the attacker.", "trap cannot damage2"],
  ["At the end of each wave, heal 1 damage from adjacent heroes.", "timer heal1"],
  ["This hero has +1 attack for each card in your hand. Ranged attack.", "attack+1 ranged"],
  ["This hero takes 2 less damage from attacks.", "shield2"],
  ["This hero takes no damage from melee attacks.", "shield"],
  ["Your opponent cannot cast spells.", "cannot"],
  ["Order: Recruit a hero from your discard pile. It makes an attack.", "order hero attack"],
  ["Words that no sign stands for.", "ability"],
  ["", ""],
])("%s", (text, signs) => {
  expect(
    signsOf(text)
      .map(({ glyph, amount }) => glyph + amount)
      .join(" "),
  ).toBe(signs);
});
