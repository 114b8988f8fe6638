"""The modes' rules, which are compiled: siege, duel and kings. All build on draft, and the last two on teams."""
