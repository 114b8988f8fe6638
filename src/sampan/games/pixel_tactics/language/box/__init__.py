"""Idioms in the manner of the published boxes, with their labels, short subjects and words for attacks.

cards, lasting, combat, piles and timing each have some, and words has what those share.
"""
