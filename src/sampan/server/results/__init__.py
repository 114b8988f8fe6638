"""Counting a rated or tournament match, exactly once.

The entry that begins such a match is stored together with a row in `awaited_results`. One transaction deletes that row,
changes the ratings and gives the tournament its result. Any process may try it at any time, and only the first counts.

- recorder: that transaction, and finding the matches that a crash left uncounted
- outcomes: what a finished table says of each seat
- routes, schema, deps: the ratings that a table shows
"""
