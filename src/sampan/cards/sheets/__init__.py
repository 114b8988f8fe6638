"""Card sheets. A file becomes grids of cells, then tables under headers, then rows by column.

- files, encodings: bytes within a limit, and text
- csv_reader, workbooks, workbook_worker, grids: each kind of file as a grid
- headers: finding where a header stands, and which column each cell names
- columns, rows: reading cells, and a table's rows
- export: writing a sheet
"""
