"""Replays of finished matches.

- routes, schema, deps: watching, uploading and continuing one
- frames: rendering a match as each seat saw it
- store, queries: storing what was rendered
"""
