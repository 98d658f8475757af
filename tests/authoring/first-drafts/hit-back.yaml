# Nothing but hitting back ends the chance to.
for: uno
cards: [{rank: hit, copies: 4}]
variables:
  hit_by: {type: player, per: player}
moves:
  hit-back:
    text: When another player makes you draw, you may lay a hit at them out of turn.
    who: anyone
    takes: {card: {type: card, where: card.rank == hit}}
    if: player.hit_by != none
    do:
      - {put: card, under: pile}
      - take: {count: 3, player: player.hit_by}
      - set: {player.hit_by: none}
rules:
  made-to-draw: {after: take, if: cause != none, do: [{set: {player.hit_by: cause}}]}
