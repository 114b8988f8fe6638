"""Take a seat at a running server and play at random. It needs only the standard library.

Start `sampan serve`, then: python examples/http_client.py http://127.0.0.1:8338
"""

import argparse
import json
import random
import time
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen


def call(url: str, body: object = None, token: str = "") -> Any:
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
    with urlopen(Request(url, None if body is None else json.dumps(body).encode(), headers), timeout=30) as answer:
        return json.load(answer)


def choose(view: dict[str, Any], actions: list[str]) -> str:
    """Your bot goes here."""
    return random.choice(actions)


def play(table_url: str) -> str:
    joined = call(f"{table_url}/join", {})
    while not (table := call(table_url, token=joined["token"]))["over"]:
        if not table["actions"]:
            time.sleep(0.05)
            continue
        move = {"decision": table["decision"], "action": choose(table["view"], table["actions"])}
        try:
            call(f"{table_url}/actions", move, joined["token"])
        except HTTPError as error:
            # 409: the table has moved on, as when a clock ran out. Look again.
            if error.code != 409:
                raise
    winners = table["view"]["winners"]
    return "won" if joined["seat"] in winners else "lost" if winners else "drew"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("server")
    parser.add_argument("--game", default="gwent", help="a game for two")
    parser.add_argument("--against", default="easy", help="the computer's level")
    parser.add_argument("--table", help="join the table with this id, in place of making one")
    given = parser.parse_args()
    tables = f"{given.server.rstrip('/')}/api/tables"
    try:
        table = given.table or call(tables, {"game": given.game, "players": ["human", given.against]})["id"]
        print(f"We {play(f'{tables}/{table}')}. The replay is at {given.server.rstrip('/')}/replay/{table}")
    except HTTPError as error:
        raise SystemExit(f"{error.code}: {error.read().decode()}") from None
    except OSError as error:
        raise SystemExit(f"No answer from {given.server}: {error}") from None


if __name__ == "__main__":
    main()
