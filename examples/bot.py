"""A program that takes an open seat and plays at random until the game is over.

Usage: python examples/bot.py http://127.0.0.1:8000/r/ROOM
Needs: pip install httpx jsonpatch websockets
"""

import json
import random
import sys
import time
import uuid

import httpx
import jsonpatch
from websockets.sync.client import connect


def play(link: str) -> None:
    site, _, room = link.rpartition("/r/")
    token = httpx.post(f"{site}/api/guests", json={"name": "Dice"}).json()["token"]
    address = f"{site.replace('http', 'ws', 1)}/api/rooms/{room}/socket"

    with connect(address, additional_headers={"Authorization": f"Bearer {token}"}) as socket:

        def send(kind: str, **fields: object) -> None:
            socket.send(json.dumps({"id": uuid.uuid4().hex, "type": kind, **fields}))

        send("sit")
        document, answered = {}, None
        for message in map(json.loads, socket):
            if message["type"] == "snapshot":
                document = message["document"]
            elif message["type"] == "patch":
                document = jsonpatch.apply_patch(document, message["ops"])
            elif message["type"] == "refused":
                if not document or not document["you"]["seats"]:
                    sys.exit(message["message"])
                time.sleep(0.1)
                answered = None  # Someone moved first, or we went too fast: choose again.

            if document["outcome"]:
                print("Game over:", document["outcome"]["reason"])
                break
            asked = document["owing"] and not document["room"]["paused"]
            if asked and document["decision"] != answered:
                answered = document["decision"]
                send("move", move=random.choice(document["legal"]), decision=answered)


if __name__ == "__main__":
    play(sys.argv[1])
