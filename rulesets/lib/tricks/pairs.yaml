name: Tricks in pairs
text: Four players in two pairs, who pool their tricks and share one score.
extends: [lib/tricks, lib/partners]
players: 4

rules:
  partners-score-together:
    text: Partners sit opposite, pool their tricks and share one score.
    adjust: side
    to: value + partner(player)
