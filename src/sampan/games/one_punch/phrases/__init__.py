"""The One-Punch Man TCG's card text: abilities say when, effects say what, and nouns say to which cards."""
