def play():
    total = sum([choose(player, "Pick a number.", [1, 2]) for player in players])
    end(players if total > 2 else [])
