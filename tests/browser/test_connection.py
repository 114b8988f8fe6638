"""A table whose connection dies without a word."""

from playwright.sync_api import expect


class Line:
    """Stands between the page and the server. Muted, it drops all that either says, and closes nothing."""

    def __init__(self, page):
        self.is_muted = False
        page.route_web_socket("**/socket", self._relay)

    def _relay(self, socket):
        server = socket.connect_to_server()
        server.on_message(lambda message: self.is_muted or socket.send(message))
        socket.on_message(lambda message: self.is_muted or server.send(message))


def test_silence_is_noticed_and_the_move_that_it_lost_is_sent_again(visit):
    player = visit(home=False)
    page, line = player.page, Line(player.page)
    page.clock.install()
    player.start_by_api("gwent")
    line.is_muted = True
    page.click("[data-kind=keep]")
    page.clock.fast_forward(8000)
    page.locator("[data-offline]").wait_for()
    line.is_muted = False
    # Past an attempt to reconnect that the line may have swallowed.
    page.clock.fast_forward(8000)
    page.locator(".table-page[data-phase=play]").wait_for()
    expect(page.locator("[data-offline]")).to_have_count(0)


def test_a_page_that_the_server_did_not_answer_comes_back_by_itself(visit):
    player = visit()
    page = player.page
    page.clock.install()
    page.route("**/modes", lambda route: route.abort(), times=1)
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("The server does not answer")
    page.clock.fast_forward(3000)
    expect(page.locator("[data-tile=gwent]")).to_be_visible()

    player.start_by_api("gwent")
    page.click("[data-kind=keep]")
    page.route("**/takeback", lambda route: route.abort(), times=1)
    page.click("[data-menu=undo]:enabled")
    expect(page.locator("[data-refusal]")).to_contain_text("The server does not answer")
    page.click("[data-kind=pass][data-lit]")
    expect(page.locator("[data-refusal]")).to_have_count(0)
    player.ignore_errors("ERR_FAILED")
