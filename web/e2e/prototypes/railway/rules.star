def play():
    player = players[0]
    while [route for route in table.county.routes if not route]:
        free = [route for route in table.county.routes if not route]
        choice = choose(player, "Claim a route, or draw.", free + (["draw"] if table.deck else []))
        if choice == "draw":
            table.deck.deal(player.hand, 8)
        else:
            player.shed.deal(choice, choice.length)
            score(player, "Routes", choice.length)
            player = player.next
