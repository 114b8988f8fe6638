"""The card editor.

- routes, schema: what it asks
- editor: its forms, checks and completions
- staging: the words of a card that never take effect
- try_card: a deal with one card in hand
"""
