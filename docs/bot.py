"""A bot that takes a seat at any Lusory table: python3 bot.py INVITATION_LINK"""
import json
import random
import sys
import urllib.error
import urllib.request

server, code = sys.argv[1].split("/join/")


def call(path, body=None, token=None):
    request = urllib.request.Request(server + "/api" + path)
    if body is not None:
        request.data = json.dumps(body).encode()
    if token:
        request.add_header("Authorization", "Bearer " + token)
    with urllib.request.urlopen(request, timeout=60) as reply:
        return json.load(reply)


def choose(table):
    """Put your own thinking here: table["view"] is all that this seat knows."""
    return random.choice(table["moves"])["move"]


seat = call("/invitations/" + code, {"name": "Outside bot"})
path, token = "/tables/" + seat["table"], seat["token"]
table = call(path, token=token)
while not table["over"] and not table["halted"]:
    if not table["moves"]:
        table = call(f"{path}?since={table['version']}&wait=1", token=token)
        continue
    try:
        table = call(path + "/moves", {"seq": table["seq"], "move": choose(table)}, token)
    except urllib.error.HTTPError as error:
        if error.code != 409:
            sys.exit(json.load(error)["error"])
        table = call(path, token=token)  # the game moved on meanwhile
print("The table has halted" if table["halted"] else f"Winners: {table['result']['winners']}")
