# Each way in which a game can end.
def play():
    total = sum([choose(player, "Pick a number.", [1, 2]) for player in players])
    if options.ending == "win":
        end(players, "all are saved")
    elif options.ending == "loss":
        end([], why = "all are lost")
    elif options.ending == "unfinished":
        end(unfinished = True)
    total //= 0
