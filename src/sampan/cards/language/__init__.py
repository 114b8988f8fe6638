"""The card language. Text goes through tokens and the parser to a tree, whose references are then bound.

- card_language: the entry, which reads and prints for one game's cards
- phrase_table, plugins: a game's phrases and words, and those of installed packages
- shared_table, shared_words, shared_idioms, categories: what every game's table starts from
- history_words: how a game lists the happenings that its text can ask about
- combat_idioms: wordings that the games whose cards fight share
- wording, idioms, numbers: how a phrase's wordings are written
- clarifying, korean_ellipsis: changes to a text that would be misread, and the words that printed Korean leaves out
- grammar, tries, tokens, lattice, parser, tree, equivalence: parsing
- loose/, synonyms: reading text that is not in the words of any wording
- keywords, context, references, antecedents, mentions: what a parsed text stands for, needs and refers to
- printer, korean_order, instances: from a tree back to text, and on to the objects that run it
- unreadable, error_hints: what to say of text that cannot be read
- parse_cache: parsed text on disk
"""
