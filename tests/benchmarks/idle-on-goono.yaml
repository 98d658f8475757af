name: Ten idle rules
text: Rules of every kind, on hooks that are in constant use. Only play can show that none of them fires.
for: goono
rules:
  one:
    text: From round 100 a 5 skips.
    adjust: skips
    if: card.rank == 5 and round >= 100
    to: 1
  two:
    text: From round 100 a 9 is wild.
    allow: wild
    if: card.rank == 9 and round >= 100
  three:
    text: A black 6 from a huge hand costs the next player a turn.
    after: effect
    if: card.rank == 6 and card.colour == black and count(player.hand) > 500
    do: [{miss_turn: next_after(player)}]
  four:
    text: Nobody takes more than 500 cards.
    prevent: take
    if: count > 500
  five:
    text: Anything answers a huge pot.
    allow: answers
    if: pot > 500
  six:
    text: A player with 500 points may not lay a 3.
    forbid: matches
    if: card.rank == 3 and player.score > 500
  seven:
    text: A player with 500 points may not draw.
    forbid: move draw
    if: player.score > 500
  eight:
    text: A huge play is announced.
    before: lay
    if: count(cards) > 500
    do: [{say: Huge.}]
  nine:
    text: Nobody goes out on a huge pot.
    prevent: go_out
    if: pot > 500
  ten:
    text: A player who holds 500 cards is out.
    whenever: count(player.hand) >= 500
    do: [{knock_out: player}]
