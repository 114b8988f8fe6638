"""The phrases that only Gwent has, each with its wordings and its behaviour. The general ones are in effects/.

- when: abilities, keywords, modern_keywords, scenarios, passives, triggers, modern_triggers, future_reactions
- on what condition: conditions, gates, capacity, opening_conditions
- what happens to cards: power, unit_damage, statuses, status_transfer, infusion, removal, summoning, movement,
  zone_effects, deck_order, and their base in effects
- what happens to abilities: retriggering, orders, card_counter, raising
- what happens to players and rows: coins, rule_changes, weather, row_effect_turns
- to which cards, and how much: selectors, nouns, categories, rows, placing, card_sources, amounts
- amendments: words such as "instead", which reading folds into an earlier part
"""
