def play():
    for n, space in enumerate(table.board.spaces):
        players[n % 2].bowl.deal(space)
    for player in players * 2:
        free = [space for space in table.board.spaces if not space]
        moves = [(stone, space) for stone in table.board if stone.owner == player for space in free]
        stone, space = choose(player, "Move a stone.", moves)
        stone.move_to(space)
