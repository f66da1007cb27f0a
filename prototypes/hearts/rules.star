def play():
    for player in players:
        table.deck.deal(player.hand, 13)
    pass_cards(pick([0, 1, 2, 3]))
    leader = reveal([p for p in players if "2 of Clubs" in [card.name for card in p.hand]][0])
    for number in range(13):
        leader = play_trick(leader, first = number == 0)
    for player in players:
        if player.score == 26:
            say("{} shoots the moon.", player)
            for other in players:
                score(other, "The moon", -26 if other == player else 26)
            break

def pass_cards(distance):
    say("Cards are passed {}.", ["to nobody", "to the left", "across", "to the right"][distance])
    if distance:
        prompt = "Pass three cards " + ["", "to the left.", "across.", "to the right."][distance]
        passes = choose_all(players, prompt, lambda player: player.hand, 3, 3)
        for player in players:
            for card in passes[player.seat]:
                card.move_to(players[(player.seat + distance) % 4].hand)

def play_trick(leader, first):
    best = choose(leader, "Lead a card.", leads(leader.hand, first))
    best.move_to(table.trick)
    winner, player, points = leader, leader.next, best.points
    while player != leader:
        card = choose(player, "Play a card.", answers(player.hand, best.suit, first))
        card.move_to(table.trick)
        if card.suit == best.suit and card.rank > best.rank:
            best, winner = card, player
        player, points = player.next, points + card.points
    table.trick.move_all(winner.taken)
    score(winner, "Penalty cards", points)
    return winner

def leads(hand, first):
    if first:
        return [card for card in hand if card.name == "2 of Clubs"]
    if any([player.score for player in players]):  # hearts are broken
        return hand
    return [card for card in hand if card.suit != "Hearts"] or hand

def answers(hand, suit, first):
    following = [card for card in hand if card.suit == suit]
    return following or (first and [card for card in hand if not card.points]) or hand
