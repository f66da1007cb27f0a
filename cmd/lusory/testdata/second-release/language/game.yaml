format: 1
title: Language
players: 2
wins: lowest
counters: {total: {}}
