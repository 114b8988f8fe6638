"""A deck or a pack as a PDF: routes and schema. sampan.printing does the work."""
