name: Past the limits
players: {min: 2, max: 500}
cards:
  - {rank: [1, 2, 3], copies: 999999999}
