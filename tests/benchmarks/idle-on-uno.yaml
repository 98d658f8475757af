name: Ten idle rules
text: Rules of every kind, on hooks that are in constant use. Only play can show that none of them fires.
for: ../peers/rlcard-uno.yaml
rules:
  one:
    text: A 7 laid on an empty pile is announced.
    after: effect
    if: card.rank == 7 and count(pile) == 0
    do: [{say: Seven.}]
  two:
    text: A red 0 costs a huge hand a card.
    after: effect
    if: card.rank == 0 and card.colour == red and count(turn.hand) > 108
    do: [{take: {count: 1, player: turn}}]
  three:
    text: In the second round a skip shuffles the deck.
    before: effect
    if: card.rank == skip and round > 1
    do: [{shuffle: deck}]
  four:
    text: Nobody takes more than four cards.
    prevent: take
    if: count > 4
  five:
    text: An empty pile is not shuffled in.
    instead_of: refill
    if: count(pile) == 0
    do: [{shuffle: deck}]
  six:
    text: In the second round a 9 goes on anything.
    allow: fits
    if: card.rank == 9 and round > 1
  seven:
    text: A player with points may not lay a wild.
    forbid: can_lay
    if: card.rank == wild and player.score > 0
  eight:
    text: A player with points may not draw.
    forbid: move draw
    if: player.score > 0
  nine:
    text: A huge hand is announced.
    after: move play
    if: count(player.hand) > 108
    do: [{say: Huge.}]
  ten:
    text: A player with more than a pack is out.
    whenever: count(player.hand) > 108
    do: [{leave: player}]
