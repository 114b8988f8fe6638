"""The One-Punch Man TCG as a game to load.

- base: its sheet, options and deck rules
- deck_builder, arranger: building a deck, and positions for staging
- card_features: what a card prints, in numbers
"""
