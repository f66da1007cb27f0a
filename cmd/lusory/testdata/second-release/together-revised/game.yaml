format: 1
title: Together
players: 1-2
usual_players: 2
wins: together
options:
  ending: {default: win, choices: [win, loss, unfinished, fault]}
