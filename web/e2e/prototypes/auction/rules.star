def play():
    for _ in range(4):
        table.deck.deal(table.market, len(players))
        for player in players:
            bid = choose(player, "Bid, or pass.", list(range(1, player.coins + 1)) + ["pass"])
            player.bid = 0 if bid == "pass" else bid
        for player in sorted(players, key=lambda p: p.bid):
            table.market[0].move_to(player.hand)
    table.deck.deal(table.market, len(players))
    for player in players:
        choose(player, "Sell a lot.", player.hand).move_to(table.discard)
        table.market[0].move_to(player.bank)
