TICKETS = sheets.tickets

def want(got, wanted):
    if got != wanted:
        fail("got", got, "in place of", wanted)

def names(things):
    return [thing.name for thing in things]

def play():
    check_the_map()
    want(([getattr(ticket, "from") for ticket in TICKETS], len(sheets.goods)), (["Ayr", "Bath"], 2))
    want((players[0].licensed, table.open), (False, True))
    order = players_from(players[1])
    want((order[0], order[-1], len(order)), (players[1], players[0], len(players)))
    for player in order:
        claim(player)
    table.open = False
    announce("{} has the last word.", order[-1])
    announce("Well built.", to = order[0])
    want(highest([1, 2, 3, 4], lambda n: n % 2), [1, 3])
    end(highest(players, lambda player: (player.score, -player.seat)))

def check_the_map():
    county = table.county
    ayr, cork = county.at("ayr"), county.at("Cork")
    want((names(county.spaces), len(county.routes)), (["Ayr", "Bath", "Cork", "Derry"], 5))
    want(names(ayr.routes), ["Ayr – Bath (Red)", "Ayr – Bath (Blue)", "Derry – Ayr"])
    want((names(cork.neighbours), names(cork.routes[0].ends)), (["Bath", "Derry"], ["Cork", "Bath"]))
    want(county.at("Derry – Ayr").length, 1)

def claim(player):
    route = choose(player, "Claim a route.", [route for route in table.county.routes if not route])
    player.shed.deal(route, route.length)
    route.traffic += 1
    player.licensed = True
    score(player, "Tickets", choose(player, "Take a ticket.", TICKETS).points)
    cargo = table.deck.deal(route.ends[0], 3, refill = table.discards)
    want(len(cargo), 3)
    route.ends[0].move_all(table.discards)
