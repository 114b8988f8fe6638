"""The One-Punch Man TCG. Rule numbers are those of docs/rules/one-punch.md."""

# For each game id, where its GameSpec is. Only the one asked for is imported.
EDITIONS = {"one-punch": "spec.base:OnePunch"}
