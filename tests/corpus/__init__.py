"""What users stored with a release, made by that release. The files are never regenerated, only added to.

- records-1: format 1 records of every game id, over built-in and generated cards, each with digests of what it gave.
  Every phrase, printed wording and slot word of that release occurs. The `misread` ones hold texts that it read
  wrongly, and must go on playing them that way.
- records-2: one of those matches for each game id, in format 2 and the language's version 1.
- readings-1: generated texts in that release's wordings and idioms, in both languages, with the programs it read.
- database-4: a server's database with tables, replays and packs, and what its visitors hold: ids, tokens and digests.
"""

import json
import lzma
from functools import cache
from pathlib import Path


def unpacked(name):
    return lzma.decompress(Path(__file__).with_name(f"{name}.xz").read_bytes())


@cache
def stored(name):
    return json.loads(unpacked(f"{name}.json"))
