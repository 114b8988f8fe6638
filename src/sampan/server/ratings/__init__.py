"""Ratings, one for each profile and game id. results/ changes them when a rated match ends.

- model: what a rating is, and how a result changes it
- public_routes, routes: the leaderboard, and a profile's own progress
- progress, queries, schema: a profile's history and its results by deck, the SQL, and the JSON
"""
