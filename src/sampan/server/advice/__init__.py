"""Hints and reviews: routes and schema, pool for their workers, and analysis for what a worker does."""
