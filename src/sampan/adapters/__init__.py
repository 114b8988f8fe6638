"""Sampan's games for other libraries. `encoding`, `pettingzoo` and `openspiel` are public: see docs/research.md."""
