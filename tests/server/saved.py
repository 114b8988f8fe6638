"""A saved pack as its owner's browser uses it."""

import io
import random

from PIL import Image

from tests.server.conftest import Seat, eventually

PACKS = "/api/client/saved-packs"


def unit(name, **cells):
    usual = {"name": name, "faction": "Neutral", "color": "bronze", "type": "unit", "power": "4", "provisions": "4"}
    return usual | cells


def png(seed=0, side=8):
    data = io.BytesIO()
    Image.frombytes("RGB", (side, side), random.Random(seed).randbytes(3 * side * side)).save(data, "PNG")
    return data.getvalue()


def upload(client, data, file_name, **params):
    return client.post(f"{PACKS}/upload", params={"file_name": file_name, **params}, content=data)


class SavedPack:
    def __init__(self, client, key):
        self.client, self.id = client, key["id"]
        self.url, self.headers = f"{PACKS}/{self.id}", {"Authorization": f"Bearer {key['token']}"}

    @classmethod
    def new(cls, client, rows, game="gwent", name=""):
        return cls(client, client.post(PACKS, json={"game": game, "name": name, "rows": rows}).json())

    @classmethod
    def uploaded(cls, client, data, file_name):
        answer = upload(client, data, file_name).json()
        return cls(client, answer["pack"] | {"token": answer["token"]})

    def shown(self):
        return self.client.get(self.url).json()

    def change(self, **change):
        return self.client.put(self.url, json=change, headers=self.headers)

    def delete(self):
        assert self.client.delete(self.url, headers=self.headers).status_code == 200

    def check(self, **params):
        def finished():
            check = self.client.get(f"{self.url}/check", params=params).json()
            return check["problems"] is not None and check

        return eventually(finished)

    def send(self, route, data, file_name):
        params = {"file_name": file_name}
        return self.client.post(f"{self.url}/{route}", params=params, content=data, headers=self.headers)

    def add_picture(self, data, file_name="tin.png"):
        return self.send("pictures", data, file_name)

    def download(self, kind):
        return self.client.get(f"{self.url}/downloads/{kind}")

    def try_card(self, row, **more):
        return self.client.post(f"{self.url}/try", json={"row": row, "level": "random", **more})

    def tried(self, row, **more):
        tried = self.try_card(row, **more).json()
        return Seat(self.client, tried["id"], tried)
