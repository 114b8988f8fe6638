"""Profiles. sessions/ says whose a request is. This is what people do with a profile.

- routes, sync: keeping a browser's lists in step with its profile, which the first saved thing makes
- device_routes, signing_in: sessions, device links, and what a device brings along when it joins
- names, passwords: the optional name and password
- export, removal: downloading everything, and deleting it
- queries, schema: the SQL and the JSON
"""
