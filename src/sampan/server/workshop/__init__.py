"""The card editor.

- routes, schema: what it asks
- editor: its forms, checks, advice and completions
- staging: the words of a card that never take effect
- try_card: a deal with one card in hand
"""
