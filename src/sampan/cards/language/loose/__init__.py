"""The loose reading, for text that the wordings do not match as typed. It is the same for every game and phrase.

- reader: the entry, which gives the parser a lattice of the text, and a wider grammar
- alternatives: the lattice, from synonyms, verb forms and left-out particles
- pattern_index: which synonyms are worth looking for in a text
- english_words, korean_words, korean_verbs: the synonyms that hold in every game
- english_rewrites, korean_rewrites: the words that must move
- particles: the Korean particles that a text drops or swaps
- verb_forms: a Korean verb's stem and ending, and the other ways to say both
- wider_grammar, word_order: each wording with its arguments in any order, or without its subject
- english_idioms, korean_idioms: further wordings, for each game that can say what they mean
- slips: correcting a long English word that can mean only one other
- unsaid: filling in a left-out card or number of cards, or refusing to guess
"""
