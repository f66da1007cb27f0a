def play():
    boats = [player.dock[0] for player in players]
    for boat in boats:
        boat.move_to(table.sea.at(0))
    for _ in range(options.rounds):
        for player in players:
            table.deck.deal(table.market, 3 - len(table.market))
            take_turn(player)
            if options.wind:
                sail(player, boats[player.seat])
    for player in players:
        player.hand.show()
        score(player, "Goods", sum([card.victory_points for card in player.hand]))

def take_turn(player):
    affordable = [card for card in table.market if card.cost <= player.coins]
    choice = choose(player, "Buy a good, or go fishing.", affordable + ["fish"])
    if choice == "fish":
        player.coins += roll(8 if options.tide == "high" else 6)
    else:
        player.coins -= choice.cost
        choice.move_to(player.hand)

def sail(player, boat):
    reach = boat.zone.column + roll(3)
    boat.move_to(table.sea.at(reach % 6))
    if reach >= 6:
        score(player, "Laps", options.prizes[0])
