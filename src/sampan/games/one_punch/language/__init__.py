"""The One-Punch Man TCG's card language as data: vocabulary has its phrase table, words and glossary."""
