"""The balance lab in the browser: routes and schema, and queue for whose run comes next."""
