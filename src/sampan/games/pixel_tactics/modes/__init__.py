"""The modes' rules, which are compiled: draft, siege, duel and kings. teams has what the last two share."""
