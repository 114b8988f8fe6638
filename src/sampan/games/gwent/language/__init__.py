"""Gwent's card language as data.

- phrase_table: the entry. categories: what each kind of slot takes
- words, glossary: the words that fill slots, and what each keyword means
- keywords, completion: the keywords that a sentence can say, and what text leaves unsaid
- refusals: text that the rules would never let act as it says
- card_idioms, effect_idioms, timing_idioms: further wordings
"""
