"""The balance lab in the browser: routes, schema and deps, and queue for whose run comes next."""
