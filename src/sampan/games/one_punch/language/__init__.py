"""The One-Punch Man TCG's card language: vocabulary has its phrase table, words and glossary, beside its idioms."""
