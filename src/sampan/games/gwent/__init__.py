"""Gwent. Rule numbers are those of docs/rules/gwent.md."""

# For each game id, where its GameSpec is. Only the one asked for is imported.
EDITIONS = {"gwent": "spec.homecoming:Homecoming", "gwent-beta": "spec.open_beta:OpenBeta"}
