"""The card editor: routes and schema, editor for its forms and checks, and try_card for a deal with one card."""
