"""Replays: frames renders a match as each seat saw it, store keeps that, and routes serves it."""
