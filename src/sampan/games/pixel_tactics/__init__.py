"""Pixel Tactics. Rule numbers are those of docs/rules/pixel-tactics.md."""

# For each game id, where its GameSpec is. Only the one asked for is imported.
EDITIONS = {
    "pixel-tactics": "spec.base:PixelTactics",
    "pixel-tactics-draft": "spec.modes:Draft",
    "pixel-tactics-siege": "spec.modes:Siege",
    "pixel-tactics-duel": "spec.modes:Duel",
    "pixel-tactics-kings": "spec.modes:Kings",
}
