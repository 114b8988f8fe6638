"""Words that many of these idioms share."""

OPPONENT = "<your opponent|the opponent|an opponent|opponent>"
ITSELF = "this <hero|leader>"
# In a meaning: either leader.
LEADER = "non-hero hero or leader"
