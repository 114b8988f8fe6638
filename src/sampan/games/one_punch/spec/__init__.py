"""The One-Punch Man TCG as a game to load: base has its sheet, options and deck rules, beside its deck_builder."""
