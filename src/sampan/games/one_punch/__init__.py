"""The One-Punch Man TCG. Rule numbers are those of docs/rules/one-punch.md."""
