"""Each edition's sheet, options and deck rules.

- base, homecoming, open_beta: what the editions share, and each one's spec
- ability_checks: abilities that cannot share a card
- arranger: positions for staging
- deck_builder, deck_archetype: building a deck, and whether it plays for value or for control
- card_features: what a card prints, in numbers
"""
