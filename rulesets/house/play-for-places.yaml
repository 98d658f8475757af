name: Play for places
text: >-
  Those who go out leave in order, and the rest play on until one is left. The first one out wins the round.
  Last cards still take effect, except that no hand changes owner.
for: lib/shedding

variables:
  places: {type: players, shown: Places}
values:
  first_out: {text: Who has the best place., is: first p in places where p in in_match}

rules:
  take-a-place:
    text: A player who goes out leaves the round, and the rest play on until one is left.
    instead_of: go_out
    if: count(players) > 2
    do:
      - add: {places: player}
      - say: "{player} goes out in place {count(places)}."
      - {if: any card in cards where wild(card), name_suit: player}
      - for_each: card in cards
        do: [effect]
      - {put: player.hand, under: deck} # any that those effects brought
      - {leave: player, for: round}
      - {if: turn == player, end_turn: player}
      - {if: count(cards) > 0, stop: move} # they have taken effect already
  no-parting-swap:
    text: The last card of a player who is leaving swaps and passes no hands.
    prevent: [swap_hands, pass_hands]
    if: turn in places
  first-out-wins:
    text: The first player out wins the round.
    instead_of: finish_round
    if: first_out != none
    do:
      - finish_round: first_out
  first-out-wins-a-tie:
    text: The first player out also wins a tie for the match.
    adjust: champions
    wins_over: smallest-hand-wins
    if: first_out in value
    to: each p in value where p in side(first_out)

examples:
  - name: the rest play on past those who are out, and the first one out wins
    ruleset: goono
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: 7H, Bo: 3H 4H, Cy: 5H, Di: 6H 3C 4C}, pile: 9H}
    steps:
      - Ann: play 7H
      - Bo: play 3H
      - Cy: play 5H
      - Di: play 6H
      - expect: {turn: Bo, over: false, that: "places == [Ann, Cy]"}
      - Bo: play 4H
      - expect: {winners: [Ann], score: {Ann: 1, Bo: 0}}
  - name: a last wild draw four names a colour and is drawn, and everyone is dealt in again
    ruleset: uno
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: W+4, Bo: B3 B4, Cy: G1}, pile: R9, deck: Y1 Y1 Y2 Y2}
    steps:
      - Ann: play W+4; green
      - expect: {turn: Cy, count: {Bo: 6}}
      - Cy: play G1
      - expect: {round: 2, dealer: Bo, score: {Ann: 13, Cy: 0}, count: {Ann: 7}}
  - name: in Bingo a last 7 swaps nothing and cannot be slapped, and the first one out wins the tie
    ruleset: bingo
    options: {plain_first_card: no}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R7, Bo: R1, Cy: R7 G1}, pile: R9}
    steps:
      - Ann: play R7
      - {Cy: slap R7, refused: true}
      - Bo: play R1
      - expect: {winners: [Ann], score: {Cy: 8}}
  - name: with countdown, a place is taken only at level 0
    ruleset: crazy-eights
    with: [{countdown: {levels: 2}}]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 3H, Bo: 4H 5H, Cy: 6H 7H 9C}, pile: 9H, deck: 10H JH}
    steps:
      - Ann: play 3H
      - Bo: play 4H
      - Cy: play 6H
      - Ann: play 10H
      - Bo: play 5H
      - Cy: play 7H
      - Bo: play JH
      - expect: {winners: [Ann]}
  - name: with seven-zero, a last 0 passes no hands
    ruleset: uno
    with: [seven-zero]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R0, Bo: B3 B4, Cy: G1 G2}, pile: R9}
    steps:
      - Ann: play R0
      - expect: {turn: Bo, hand: {Bo: B3 B4, Cy: G1 G2}}
