"""The card language. Text goes through tokens and the parser to a tree, and the printer turns a tree back into text.

- card_language: the entry, which reads and prints for one game's cards
- phrase_table, shared_table, plugins: a game's phrases and words, those of all games, and those of installed packages
- wording, idioms, numbers: how a phrase's wordings are written
- grammar, tokens, parser, tree, printer: the steps
- error_hints: what to say of text that cannot be read
- parse_cache: parsed text on disk
"""
