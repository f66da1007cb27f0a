# Every bid, from the lowest to the highest.
BIDS = [(count, face) for count in range(1, options.dice_each * len(players) + 1) for face in range(1, 7)]

def play():
    for player in players:
        for die in table.box.deal(player.cup, options.dice_each):
            die.roll()
    bidder = players[0]
    bid = choose(bidder, "Bid a number of dice, and a face.", BIDS)
    while bid != "liar":
        table.count, table.face = bid
        player = bidder.next
        bid = choose(player, "Bid higher, or call liar.", BIDS[BIDS.index(bid) + 1:] + ["liar"])
        if bid != "liar":
            bidder = player
    lift_cups(bidder, caller = bidder.next)

def lift_cups(bidder, caller):
    for player in players:
        player.cup.show()
    found = len([die for player in players for die in player.cup if counts(die)])
    say("The bid was {} of face {}, and there are {}.", table.count, table.face, found)
    if found >= table.count:
        end(bidder, "the bid was true")
    end(caller, "the bid was a lie")

def counts(die):
    return die.face == table.face or options.wild_sixes and die.face == 6
