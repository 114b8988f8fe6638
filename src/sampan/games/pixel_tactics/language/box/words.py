"""Words that many of these idioms share."""

OPPONENT = "<your opponent|the opponent|an opponent|opponent>"
ITSELF = "this <hero|leader>"
