"""Puzzles, and positions that are tried again from a review.

Neither has a stored table, so neither is rated or listed among anyone's matches. Each request brings a *trail*: all
that has been played since the position's start.

- routes, schema: their tables, which have the shapes of a real one
- attempts: a puzzle after a trail, and the opponent's defence
- retries: a finished match after a trail, and the bots' replies
- practice_table: how either is shown
"""
