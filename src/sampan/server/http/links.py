"""Links to send to other people."""

import segno
from fastapi import Request

from sampan.server.http.security import Site
from sampan.server.http.visitors import is_this_machine
from sampan.server.schema import Invitation


def link_to(page: str, request: Request, site: Site) -> Invitation:
    """A page's address as others must type it."""
    is_local = is_this_machine(request.url.hostname or "")
    base = site.address if is_local or not site.answers_any_name else None
    link = f"{base or request.base_url}{page}"
    code = segno.make_qr(link).svg_data_uri(light="#fff", border=2, omitsize=True)
    return {"link": link, "code": None if is_local and base is None else code}
