def play():
    for player in players:
        _, coins = choose(player, "Bid coins for a good.", [(good, n) for good in ["salt", "wool"] for n in range(2, 6)])
        score(player, "Bids", coins)
