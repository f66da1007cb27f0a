def play():
    me, other = players[:2]
    choose(me, "Ready?", ["hoist", "wait"])
    for rival in players[1:]:
        for flag in table.deck.deal(rival.mast, len(players) - 1, face_down=True):
            flag.show(to=me)
    choose(me, "Again?", ["peek", "wait"])
    card = table.deck.deal(other.mast, face_down=True)[0]
    card.show(to=me)
    other.mast.move_all(table.deck)
    choose(me, "Done?", ["stop", "wait"])
    end([me])
