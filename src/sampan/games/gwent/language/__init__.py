"""Gwent's card language as data.

- phrase_table: the entry. categories: what each kind of slot takes
- words, glossary: the words that fill slots, and what each keyword means
- keywords, completion: the keywords that a sentence can say, and what text leaves unsaid
- refusals: text that the rules would never let act as it says
- folding, instead, referents, unsaid, prices, one_ability, whole_text: the steps of completion
- outline, guards: what those steps take texts apart and join them with
- card_idioms, effect_idioms, timing_idioms, fan_idioms: further wordings
- printed_idioms: those that are printed in place of a stiff one
- modern_*: the words, tooltips and wordings of today's published game
"""
