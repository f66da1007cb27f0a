LAST = options.size - 1
FORWARD = [1, -1]  # by seat
GOAL = [LAST, 0]

def play():
    for space in table.board.spaces:
        if space.row <= 1:
            players[0].box.deal(space)
        elif space.row >= LAST - 1:
            players[1].box.deal(space)
    player = players[0]
    steps = steps_of(player)
    while steps:
        pawn, space = choose(player, "Move a pawn forward.", steps)
        space.move_all(player.next.box)
        pawn.move_to(space)
        if space.row == GOAL[player.seat]:
            end(player, "a pawn broke through")
        player = player.next
        steps = steps_of(player)
    end(player.next, "the last pawn was captured")

def steps_of(player):
    steps = []
    for pawn in table.board:
        if pawn.owner == player:
            for sideways in [-1, 0, 1]:
                space = table.board.at(pawn.zone.column + sideways, pawn.zone.row + FORWARD[player.seat])
                if space != None and (len(space) == 0 or sideways != 0 and space[0].owner != player):
                    steps.append((pawn, space))
    return steps
