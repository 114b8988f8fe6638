import shutil
from pathlib import Path

import pytest

import sampan

from .live_server import LiveServer
from .packs import write_packs

BUILT_PAGE = Path(sampan.__file__).parent / "server" / "static" / "index.html"
CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
QUIET_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
UNUSED_FEATURES = (
    # Two pages for an address bar that is never shown, which cost each fresh profile about a second of CPU.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    # This list replaces Playwright's own, so it repeats those that call out or change how a page loads.
    "AimEnabled",
    "AvoidCorsURLLoaderRestartOnRedirect",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
    "ThirdPartyStoragePartitioning",
)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="session")
def playwright_driver():
    sync_api = pytest.importorskip("playwright.sync_api", reason="The browser tests need Playwright for Python.")
    if not BUILT_PAGE.exists():
        pytest.skip("The browser tests need the built client: run `npm ci` and `npm run build` in web/.")
    with sync_api.sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright_driver):
    path = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), playwright_driver.chromium.executable_path)
    if not Path(path).exists():
        pytest.skip("The browser tests need Chromium: put it on PATH, or run `playwright install chromium`.")
    chromium = playwright_driver.chromium.launch(
        executable_path=path, args=[*QUIET_FLAGS, f"--disable-features={','.join(UNUSED_FEATURES)}"]
    )
    yield chromium
    chromium.close()


@pytest.fixture(scope="session")
def server(playwright_driver, tmp_path_factory):
    live = LiveServer(tmp_path_factory.mktemp("server"), write_packs(tmp_path_factory.mktemp("packs")))
    live.start()
    yield live
    live.stop()


@pytest.fixture
def visit(browser, server):
    """Opens the first page in a fresh browser profile. The test fails if that page logs an error or calls out."""
    from .player import Player  # It imports Playwright, whose absence is a reason to skip.

    players = []

    def open_page(**how):
        players.append(Player(browser, server.url, **how))
        players[-1].page.context.add_cookies([server.host_cookie()])
        return players[-1]

    yield open_page
    for player in players:
        player.page.context.close()
    assert [error for player in players for error in player.errors] == []
