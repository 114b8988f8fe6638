"""Who counts as the host, what other users of the machine can read, and starting twice."""

import os
import stat
import subprocess
import sys
import time
from types import SimpleNamespace

import httpx
import pytest

import sampan
from sampan.server import private_files
from sampan.server.db.database import default_url
from sampan.server.db.storage import Storage
from sampan.server.http import assets, host_access, rate_limits, security
from sampan.server.http.host_access import HOST_KEY_HEADER, HostAccess, host_link
from sampan.server.http.security import Site
from sampan.server.http.visitors import BROWSER_COOKIE
from tests.browser.live_server import LiveServer
from tests.server.conftest import HOST_KEY

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no modes.")


@pytest.fixture
def two_an_hour(monkeypatch):
    monkeypatch.setattr(
        security, "REQUESTS", rate_limits.Rate(rate_limits.parse("2/hour"), "2 an hour", "한 시간에 2번")
    )


@pytest.fixture
def proxied(start, two_an_hour):
    """Its requests come from loopback, as a proxy's do."""
    with start(caller="127.0.0.1") as client:
        yield client


def answered(client, headers):
    return sum(client.get("/api/health", headers=each).status_code == 200 for each in headers)


@pytest.mark.parametrize(
    "headers",
    [
        {},
        {"Host": "127.0.0.1:8338"},
        {"X-Forwarded-For": "127.0.0.1"},
        {"X-Forwarded-For": "::1"},
        {"X-Forwarded-For": "localhost"},
        {HOST_KEY_HEADER: ""},
        {HOST_KEY_HEADER: b"\xff"},
        {HOST_KEY_HEADER: HOST_KEY[:-1]},
    ],
)
def test_coming_from_loopback_does_not_make_a_visitor_the_host(proxied, headers):
    assert answered(proxied, [headers] * 5) == 2


def test_the_key_lifts_the_limits_as_a_header_or_through_its_link(proxied):
    assert answered(proxied, [{HOST_KEY_HEADER: HOST_KEY}] * 5) == 5
    assert proxied.get("/host?key=wrong").status_code == 403
    assert answered(proxied, [{}] * 5) == 2
    assert "host key" in proxied.get("/api/health").json()["message"]
    welcome = proxied.get(f"/host?key={HOST_KEY}", follow_redirects=False)
    assert (welcome.headers["location"], "HttpOnly" in welcome.headers["set-cookie"]) == ("/", True)
    assert answered(proxied, [{}] * 5) == 5


def test_a_link_works_once_for_five_minutes_and_on_its_own_server(start, two_an_hour, monkeypatch):
    access = HostAccess(HOST_KEY, "one.db")
    first, second, late = (host_link("/", access.link_secret) for _ in range(3))
    with start(site=Site(names={"testserver"}, host_access=access), caller="127.0.0.1") as client:

        def opened(link, after_seconds=0):
            monkeypatch.setattr(host_access, "time", SimpleNamespace(time=lambda: time.time() + after_seconds))
            client.cookies.clear()
            return client.get(link, follow_redirects=False).status_code

        assert opened(first) == 303
        assert answered(client, [{}] * 5) == 5
        assert client.get(first, follow_redirects=False).status_code == 303
        restarted = host_link("/", HostAccess(HOST_KEY, "one.db").link_secret)
        refused = [first, restarted, second.replace("code=", "code=9"), "/host", "/host?code=%ff.한"]
        assert [opened(link) for link in refused] == [403] * 5
        assert [opened(second, 200), opened(late, 301)] == [303, 403]
        assert answered(client, [{}] * 5) == 2


def test_the_cookie_outlasts_a_restart_and_is_no_use_as_the_key_or_on_another_server(start, two_an_hour, tmp_path):
    def cookie_of(client):
        [cookie] = client.get(f"/host?key={HOST_KEY}", follow_redirects=False).cookies.items()
        client.cookies.clear()
        return cookie

    with start(caller="127.0.0.1") as client:
        name, value = cookie_of(client)
        assert HOST_KEY not in name + value
        assert answered(client, [{HOST_KEY_HEADER: value}, {"Cookie": f"{name}={HOST_KEY}"}] * 3) == 2
        assert client.get(f"/host?key={value}").status_code == 403
    with start(caller="127.0.0.1") as restarted:
        assert answered(restarted, [{"Cookie": f"{name}={value}"}] * 5) == 5
    with start(caller="127.0.0.1", database=str(tmp_path / "other.db")) as other:
        other_name, _ = cookie_of(other)
        assert other_name != name
        assert answered(other, [{"Cookie": f"{name}={value}; {other_name}={value}"}] * 5) == 2


def test_each_browser_behind_a_proxy_has_its_own_count(proxied, tmp_path, monkeypatch):
    (tmp_path / "index.html").write_text("<p>")
    monkeypatch.setattr(assets, "STATIC", tmp_path)
    for _ in range(3):
        proxied.cookies.clear()
        assert BROWSER_COOKIE in proxied.get("/").cookies
        assert answered(proxied, [{}] * 5) == 2


@pytest.mark.parametrize("header", ["X-Forwarded-For: 203.0.113.{}", f"Cookie: {BROWSER_COOKIE}={{}}"])
def test_made_up_names_share_a_ceiling(proxied, header, caplog):
    name, value = header.split(": ")
    assert answered(proxied, [{name: value.format(number)} for number in range(50)]) == 20
    assert caplog.text.count("FORWARDED_ALLOW_IPS") == 1
    assert answered(proxied, [{HOST_KEY_HEADER: HOST_KEY}]) == 1


def test_a_proxy_that_the_host_names_is_believed_and_no_other(start, two_an_hour):
    site = Site(names={"testserver"}, proxies="127.0.0.1")
    many = [{"X-Forwarded-For": f"203.0.113.{number}"} for number in range(50)]
    for caller, expected in [("127.0.0.1", 50), ("198.51.100.1", 2)]:
        with start(site=site, caller=caller) as client:
            assert answered(client, many) == expected


def modes(*paths):
    return {path.name: stat.S_IMODE(path.stat().st_mode) for path in paths}


@posix_only
def test_the_data_folder_and_its_files_are_private_though_they_were_not(tmp_path, monkeypatch):
    folder = tmp_path / "sampan"
    monkeypatch.setattr(private_files.platformdirs, "user_data_path", lambda *_, **__: folder)
    monkeypatch.delenv("SAMPAN_HOST_KEY", raising=False)
    first, key = Storage(default_url()), private_files.host_key()
    expected = {"sampan": 0o700} | dict.fromkeys(["sampan.db", "sampan.db-wal", "sampan.db-shm", "host-key"], 0o600)
    paths = [folder, *(folder / name for name in list(expected)[1:])]
    assert modes(*paths) == expected
    for path in paths:
        path.chmod(0o755 if path.is_dir() else 0o644)
    second = Storage(default_url())
    assert private_files.host_key() == key
    assert modes(*paths) == expected
    with second.engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
    for storage in (first, second):
        storage.close()


def test_a_key_that_could_be_guessed_is_refused(monkeypatch):
    monkeypatch.setenv("SAMPAN_HOST_KEY", "1234")
    with pytest.raises(sampan.Error, match="SAMPAN_HOST_KEY"):
        private_files.host_key()


@posix_only
def test_a_second_start_opens_the_running_server_and_a_crash_leaves_no_lock(tmp_path):
    server, opened = LiveServer(tmp_path, []), tmp_path / "opened"
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    browser.chmod(0o700)
    (tmp_path / "link.db").symlink_to(tmp_path / "tables.db")

    def start_again(port):
        command = [sys.executable, "-m", "sampan", "serve", f"--port={port}", f"--database={tmp_path / 'link.db'}"]
        environment = os.environ | {"BROWSER": str(browser)}
        return subprocess.run([*command, "--lang=en"], env=environment, capture_output=True, text=True, timeout=120)

    server.start()
    try:
        same = start_again(server.port)
        assert (same.returncode, same.stdout) == (0, f"Sampan is already running at {server.url}/\n")
        link = opened.read_text().strip()
        assert link.startswith(f"{server.url}/host?code=")
        assert server.host_key not in link + (tmp_path / "tables.db.server").read_text()
        assert [httpx.get(link, trust_env=False, timeout=60).status_code for _ in range(2)] == [303, 403]
        other = start_again(0)
        assert other.returncode != 0
        assert "a different --port." in other.stderr
        assert set(modes(*tmp_path.glob("tables.db*")).values()) == {0o600}
        server.process.kill()
        server.process.wait()
        server.start()
        assert httpx.get(f"{server.url}/api/health", trust_env=False, timeout=60).status_code == 200
    finally:
        server.stop()
    assert server.host_key not in (tmp_path / "server.log").read_text()
