"""A deck or a pack as a PDF: routes, schema, deps and worker. sampan.printing does the work."""
