import json
from types import SimpleNamespace

import pytest
import segno
from hypothesis import given, settings
from hypothesis import strategies as st
from starlette.websockets import WebSocketDisconnect

import sampan
from sampan.cli.serve import serve
from sampan.server import launch
from sampan.server.advice import routes as advice_routes
from sampan.server.catalog import public_routes as catalog_public_routes
from sampan.server.catalog import routes as catalog_routes
from sampan.server.db.single_server import Running
from sampan.server.http import rate_limits, security
from sampan.server.launch import site_of
from sampan.server.packs import import_routes
from sampan.server.replays import routes as replay_routes
from sampan.server.tables import public_routes as table_public_routes
from sampan.server.tables import routes as table_routes
from tests.server.conftest import open_table

# An address set aside for examples. The test client only claims it.
STRANGER = "203.0.113.9"
PROXIED = site_of("127.0.0.1", "127.0.0.1", 8338, "https://cards.example.org")


@pytest.fixture
def network(monkeypatch):
    addresses = ["127.0.0.1", "172.17.0.1", "169.254.3.3", ("fe80::1", 0, 0), "192.168.0.7"]
    card = SimpleNamespace(ips=[SimpleNamespace(ip=address) for address in addresses])
    monkeypatch.setattr(launch.ifaddr, "get_adapters", lambda: [card])
    return site_of("0.0.0.0", "0.0.0.0", 8338, None)


def status(client, **headers):
    return client.get("/api/health", headers=headers).status_code


def test_a_loopback_server_answers_only_to_its_own_names_and_pages(start):
    with start(site=site_of("127.0.0.1", "127.0.0.1", 8338, None)) as client:
        assert status(client, host="localhost:8338", origin="http://localhost:8338") == 200
        assert status(client, host="[::1]:8338") == 200
        assert [status(client, host=host) for host in ("elsewhere.test", "[", "")] == [400] * 3
        assert status(client, host="localhost:8338", origin="http://localhost:9000") == 403
        assert status(client, host="localhost:8338", origin="null") == 403


def test_on_a_network_a_program_may_use_any_name_but_a_page_may_not(start, network):
    with start(site=network) as client:
        assert status(client, host="192.168.0.7:8338", origin="http://192.168.0.7:8338") == 200
        assert status(client, host="elsewhere.test") == 200
        assert status(client, host="elsewhere.test", origin="http://elsewhere.test") == 400


def test_behind_a_proxy_the_given_address_is_the_servers_own(start):
    with start(site=PROXIED) as client:
        for host in ("cards.example.org", "127.0.0.1:8338"):
            assert status(client, host=host, origin="https://cards.example.org") == 200
        assert status(client, host="elsewhere.test") == 400


@pytest.mark.parametrize("url", ["cards.example.org", "https://example.org/cards", "http://a:b", "http://["])
def test_a_bad_public_address_is_refused(url):
    with pytest.raises(sampan.Error, match="--url"):
        site_of("127.0.0.1", "127.0.0.1", 8338, url)


def test_an_invitation_has_the_address_that_others_can_reach(start, network):
    alone = site_of("127.0.0.1", "127.0.0.1", 8338, None)
    for site, base in [(network, "http://192.168.0.7:8338/"), (PROXIED, "https://cards.example.org/"), (alone, None)]:
        with start(site=site) as client:
            client.headers["host"] = "localhost:8338"
            seat, _ = open_table(client)
            invitation = client.get(f"/api/client/tables/{seat.id}/invitation").json()
        assert invitation["link"] == f"{base or 'http://localhost:8338/'}table/{seat.id}"
        assert (invitation["code"] is None) == (base is None)


def test_the_address_to_share_is_printed_with_its_qr_code(monkeypatch, capsys, network):
    running = Running("http://localhost:8338/", network.address, "secret", {})
    monkeypatch.setattr(launch, "serve", lambda *given: given[-1](running))
    serve(no_browser=True)
    printed = capsys.readouterr().out
    assert "/host" not in printed
    segno.make_qr("http://192.168.0.7:8338/").terminal(compact=True, border=2)
    assert printed.endswith("http://192.168.0.7:8338/\n" + capsys.readouterr().out)


def test_another_sites_page_gets_no_socket(client):
    seat, _ = open_table(client)
    foreign = {"origin": "http://elsewhere.test"}
    with pytest.raises(WebSocketDisconnect), client.websocket_connect(f"{seat.url}/socket", headers=foreign):
        pass


@pytest.mark.parametrize(("caller", "last"), [(STRANGER, 429), ("127.0.0.1", 429), (None, 200)])
def test_rates_are_limited_for_all_but_the_host(start, caller, last):
    with start(caller=caller) as client:
        seat, _ = open_table(client)
        assert [seat.ask("chat", text="hi").status_code for _ in range(61)] == [200] * 60 + [last]
        assert seat.act("keep").status_code == 200


def test_requests_and_sockets_have_their_limits(start, monkeypatch):
    monkeypatch.setattr(security, "MOST_SOCKETS", 1)
    with start(caller=STRANGER) as client:
        seat, _ = open_table(client)
        with client.websocket_connect(f"{seat.url}/socket"), pytest.raises(WebSocketDisconnect):
            seat.first_push()
        assert seat.first_push()["table"]["seat"] == 0
        monkeypatch.setattr(
            security, "REQUESTS", rate_limits.Rate(rate_limits.parse("2/hour"), "2 an hour", "한 시간에 2번")
        )
        assert [status(client) for _ in range(3)] == [200, 200, 429]


WORDS = st.sampled_from(["", "gwent", "human", "random", "keep", "\0", "\ud800", "1 x\n", "../..", "가"])
VALUES = st.recursive(st.none() | st.booleans() | st.integers(-2, 3) | st.just(2**70) | WORDS, st.lists, max_leaves=3)
ROUTES = [
    (prefix + route.path, route)
    for prefix, modules in [
        ("/api", [catalog_public_routes, table_public_routes]),
        ("/api/client", [advice_routes, catalog_routes, import_routes, table_routes, replay_routes]),
    ]
    for module in modules
    for route in module.router.routes
    # It takes nothing, and would read every game's cards.
    if route.path != "/games"
]


def test_no_request_makes_the_server_fail(client):
    seats = [open_table(client)[0], open_table(client)[0]]
    seats[1].ask("concede")

    @settings(max_examples=250)
    @given(st.sampled_from(ROUTES), st.sampled_from(seats), st.data())
    def fuzz(found, seat, data):
        path, route = found
        odd = st.sampled_from(["gwent", "%00", "%ff", "x" * 40])
        names = {name: data.draw(st.just(seat.id) | odd) for name in route.param_convertors}
        fields = route.body_field.field_info.annotation.model_fields if route.body_field else {}
        plausible = {name: st.integers(0, 1) | WORDS | VALUES for name in fields}
        required = {name: value for name, value in plausible.items() if fields[name].is_required()}
        optional = {name: value for name, value in plausible.items() if name not in required}
        body = json.dumps(data.draw(st.fixed_dictionaries(required, optional=optional)))
        headers = seat.headers | {"Content-Type": "application/json"}
        answer = client.request(
            min(route.methods), path.replace(":path", "").format(**names), content=body, headers=headers
        )
        assert answer.status_code == 200 or (answer.status_code < 500 and answer.json()["text"]["ko"])

    fuzz()
