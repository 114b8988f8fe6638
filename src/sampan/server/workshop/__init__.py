"""The card editor.

- routes, schema: what it asks
- editor: its forms, checks and completions
- try_card: a deal with one card in hand
"""
