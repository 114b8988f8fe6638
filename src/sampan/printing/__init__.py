"""Cards as a PDF to print and cut out. It is private: see docs/printing.md for the command."""
