"""A deck or a pack as a PDF: routes, schema and deps. sampan.printing does the work."""
