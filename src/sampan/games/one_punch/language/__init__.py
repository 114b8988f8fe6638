"""The One-Punch Man TCG's card language.

- vocabulary: its phrase table, its words and its usual tags
- idioms, fan_idioms: other ways to say the same
- printed_korean: the Korean that it prints for some general phrases
- past: its words for what has happened
- completion, refusals: what its rules add to a text, and what they refuse
- glossary: the terms that the table explains
"""
