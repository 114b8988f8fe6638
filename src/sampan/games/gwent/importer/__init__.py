"""Turning a file of published cards into a pack. docs/importing.md describes it.

- packing: the entry, from the files' bytes to a pack's files
- source: the files' format and language; gwent_one and gwent_data read each format into the cards of `published`
- rows, fixtures, naming, compiling, decks: the further steps, in order
- modern_text: today's text with its layout made regular. conventions: what published text leaves unsaid
- own_wordings: our text for the cards that print too little
"""
