"""Hints and reviews.

- routes, schema, deps: asking for them
- pool, analysis: their workers, and what a worker does
"""
