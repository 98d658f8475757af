name: Crazy Eights
text: >-
  Match the top card by suit or rank, or lay an 8 and name a suit. If you cannot, draw until you can; you may
  also draw one card by choice, which ends your turn. The first with no cards scores what the others hold.
how_to_play: |
  Be the first with no cards, and score what the others hold: 50 for an 8, 10
  for a court card, and the rest their number. Cards are typed rank then suit:
  QH, 10S.

    play 5H    lay a card that matches the pile by suit or rank
    play 8S    an 8 goes on anything, and you name the suit to follow
    draw       if you cannot play, draw until you can; or else one, and pass
extends: [lib/shedding, lib/standard-pack]
players: {min: 2, max: 7}
set: {hand_size: 5}

options:
  rounds: {type: number, default: 1, min: 1, max: 100, text: Rounds in a match.}

rules:
  more-for-two:
    text: Two players are each dealt 2 cards more.
    adjust: deal_size
    if: count(players) == 2
    to: value + 2
  eights-are-wild:
    text: An 8 goes on anything, and its player names a suit.
    allow: wild
    if: card.rank == 8
  no-wild-first:
    text: An 8 that is turned up goes under the deck.
    forbid: can_start_pile
    if: wild(card)
  draw-until-you-can:
    text: A player who cannot play draws until a card fits. If the cards run out, the turn passes.
    allow: draws_until_playable
  play-what-you-drew:
    text: The card that fits must then be played.
    allow: must_play
    if: was_stuck
  card-points:
    text: An 8 counts 50, a court card 10, an Ace 1 and the rest their number.
    adjust: points
    to: 50 if card.rank == 8 else (1 if card.rank == A else (10 if card.rank > 10 else value))
  winner-scores-the-hands:
    text: The winner of a round scores all the cards that the others hold.
    adjust: prize
    to: points_against(winner)
  all-the-rounds:
    text: The highest score after round {rounds} wins.
    forbid: match_over
    if: round < rounds

examples:
  - name: an 8 goes on anything and names the suit
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 8S 3C, Bo: 4S 5D}, pile: 9H}
    steps:
      - Ann: play 8S; diamonds
      - {Bo: play 4S, refused: true}
      - Bo: play 5D
  - name: a player who is stuck draws until a card fits, and plays it
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 3C, Bo: 4S 5D}, pile: 9H, deck: KS 2H 3H}
    steps:
      - Ann: draw
      - expect: {turn: Ann, hand: {Ann: 3C KS 2H}}
      - {Ann: draw, refused: true}
      - Ann: play 2H
  - name: with nothing left to draw, the turn passes
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 3C, Bo: 4H 5D}, pile: 9H, deck: KS, rest: out}
    steps:
      - Ann: draw
      - expect: {turn: Bo, hand: {Ann: 3C KS}, over: false}
  - name: the winner scores the other hands
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 3H, Bo: 8C KD, Cy: AS 10S 4D}, pile: 9H}
    steps:
      - Ann: play 3H
      - expect: {winners: [Ann], score: {Ann: 75, Bo: 0}}
  - name: two players get seven cards, and an 8 does not start the pile
    players: [Ann, Bo]
    stack: 2C 2D 3C 3D 4C 4D 5C 5D 6C 6D 7C 7D 9C 9D 8H 10H
    steps:
      - expect: {pile: 10H, count: {Ann: 7, Bo: 7}, turn: Bo}
