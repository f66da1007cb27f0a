# Every name of the reference. A record of this stops at the first that has changed its meaning.
def want(got, wanted):
    if got != wanted:
        fail("got", got, "in place of", wanted)

def play():
    check_the_setup()
    check_the_boards()
    ships = [player.dock[0] for player in players]
    for player in players:
        table.deck.deal(player.hand, n = 4)
        ships[player.seat].move_to(table.coast.at(0))
    for _ in range(options.rounds):
        table.day += 1
        for player in players:
            turn(player)
            trade(player)
            sail(player, ships[player.seat])
            throw(player)
            spy(player)
        turn(None)
        pass_cards()
    finish()

def check_the_setup():
    first, last = players[0], players[-1]
    want((first.seat, first.previous, last.next, first.score), (0, last, first, 0))
    want((first.coins, table.day, len(table.deck), len(table.omens)), (options.purse, 0, 30, 5))
    want((table.market.name, table.market.owner, first.hand.owner, bool(table.market)), ("market", None, first, False))
    box = table.yard[0]
    want((box.name, box.size, box.zone, box.owner, box.face_down, box in table.yard), ("Box", 1, table.yard, None, False, True))
    want((type(box), first.dock[0].owner, len(table.yard + first.dock)), ("piece", first, 17))

def places(spaces):
    return sorted([(space.column, space.row) for space in spaces])

def check_the_boards():
    field, reef = table.field, table.reef
    want((field.columns, field.rows, len(field.spaces), field.at(field.columns, 0)), (options.width, 2, 2 * options.width, None))
    want(places(field.at(0, 0).neighbours), [(0, 1), (1, 0), (1, 1)])
    want(places(reef.at(1, row = 1).neighbours), [(0, 1), (1, 0), (1, 2), (2, 0), (2, 1), (2, 2)])
    want(places(table.lap.at(0).neighbours), [(1, 0), (5, 0)])
    want([(stop.name, stop.reward) for stop in table.road.spaces], [("Gate", 0), ("Inn", 1), ("Shrine", 3)])
    want([port.name for port in table.coast.at(1).neighbours], ["Rome"])

def trade(player):
    table.deck.deal(table.market, 3 - len(table.market))
    verb, card = choose(player, "Buy or burn a good.", [(verb, card) for card in table.market for verb in ["buy", "burn"]])
    card.move_to(player.stall if verb == "buy" else table.discards)
    player.coins += choose(player, "Take how many coins?", range(3)) - card.cost // 2
    for card in choose_some(player, "Lay goods face down.", player.hand, 1, 2):
        card.move_to(player.stall, face_down = True)
        card.face_down = False
        card.wear += 1
    table.market[0].move_to(table.deck, at = choose(player, "Put a good back.", ["top", "bottom"]))
    table.deck.deal(player.hand, 2)

def sail(player, ship):
    port = choose(player, "Sail to a port.", ship.zone.neighbours)
    ship.move_to(port)
    port.fish += roll(4) * (2 if options.wind else 1)
    crate = choose(player, "Load a crate.", table.yard)
    crate.move_to(ship.cargo)
    crate.owner = player
    score(player, "Cargo", len(ship.cargo) * crate.size - port.toll)
    table.bag.deal(choose(player, "Bury a gem.", table.field.spaces + table.reef.spaces))
    table.omens.deal(pick(table.lap.spaces), face_down = True)
    say("{} meets {}.", player, pick(["a whale", "pirates"]))

def throw(player):
    for die in player.cup:
        die.roll()
    score(player, "Dice", reveal(player.cup[0].face == 6 or player.cup[1].face == 6) and options.prizes[0] or 0)
    player.cup.show(to = player.next)
    for die in player.cup:
        die.move_to(table.road.at(1))
        die.face = 1 if die.name == "Numbers" else "calm"
    table.road.at(1).move_all(player.cup)

def spy(player):
    rival = choose(player, "Rob whom?", [other for other in players if other != player])
    rival.hand.show(to = player)
    card = choose(player, "Take a card.", rival.hand)
    card.move_to(player.hand)
    card.show(to = [player, rival])
    say("{} has taken {}.", player, card, to = rival)
    player.hand.deal(rival.hand)

def pass_cards():
    passed = choose_all(players, "Pass a card on.", lambda player: player.hand)
    for player, card in zip(players, passed):
        card.move_to(player.next.hand)
    for player, cards in zip(players, choose_all(players, "Discard up to two.", lambda player: player.hand, least = 0, most = 2)):
        for card in cards:
            card.move_to(table.discards)
    table.discards.move_all(table.deck, at = "bottom")
    table.deck.shuffle()

def finish():
    for player in players:
        player.hand.show()
        score(player, "Goods", sum([card.victory_points + card.wear for card in player.stall]))
        score(player, "Coins", player.coins * (2 if options.tide == "high" else 1) + len(player.hand))
    measure("gems_buried", len([gem for gem in table.field]) + len([gem for gem in table.reef]))
    end(why = "the market closed")
