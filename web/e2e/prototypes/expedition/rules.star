def play():
    for player in players:
        table.deck.deal(player.hand, 6)
        for n, piece in enumerate(player.ship):
            piece.move_to(table.fame.at(0) if piece.name == "Marker" else table.island.at(player.seat, 2 * n))
    table.island.at(4, 3).gems = 2
    table.day = 1
    for player in players:
        turn(player)
        take_turn(player)

def take_turn(player):
    steps = [(pawn, to) for pawn in table.island if pawn.owner == player for to in pawn.zone.neighbours]
    pawn, to = choose(player, "Move an explorer.", steps)
    pawn.move_to(to)
    card, place = choose(player, "Lay out a card.", [(card, player.camp) for card in player.hand])
    card.move_to(place)
    card.wear = 1
    other, place = choose(player, "Load a card onto it.", [(other, card.cargo) for other in player.hand])
    other.move_to(place)
    for card in choose_some(player, "Discard up to two cards.", player.hand, 0, 2):
        card.move_to(table.discards)
    food = choose(player, "How much food do you eat?", range(16))
    player.food -= food
    score(player, "Fame", food)
    [marker for marker in table.fame if marker.owner == player][0].move_to(table.fame.at(food))
    for gift in choose_some(player, "Take two gifts.", ["wood", "wood", "stone"], 2, 2):
        say("{} takes {}.", player, gift)
    if len(players) > 1:
        rival = choose(player, "Whom do you rob?", [other for other in players if other != player])
        if rival.hand:
            choose(player, "Take a card from {}.".format(rival), rival.hand).move_to(player.hand)
