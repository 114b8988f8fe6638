"""Cards' programs as they are stored, apart from any wording. A stored program is checked against the signature of
its language version, upgraded to the current version, and bound to today's phrases.

- program: the stored form, and its flat JSON
- signature, signatures/: what each language version allows
- upgrades, upgrade_to_2: the language's version, and the step from each version to the next
- binding: between stored programs and trees
- stored_cards: a set of cards as a record holds it
- readings: whether a stored pack's text is still read as it was
- first_grammar/: the frozen reader of text from before programs were stored
"""
