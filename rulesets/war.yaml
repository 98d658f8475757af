name: War
text: >-
  Both players turn up a card, and the higher takes both. Equal cards mean war: each lays {buried} face down
  and turns up another, for all of them. Winnings are shuffled when a hand runs out. Take every card to win.
how_to_play: |
  Press Enter, or type flip, to turn up your top card. There is nothing to
  choose. The higher card takes both, and Aces are high.

  Equal cards mean war: each lays {buried} more face down, and the next cards
  turned up take them all. Whoever takes every card wins, or else whoever has
  more after {battles} battles.
family: Luck
extends: lib/standard-pack
players: 2
without: [dealer, direction, deck, score, rounds]

options:
  buried: {type: number, default: 3, min: 0, max: 10, text: Cards laid face down in a war.}
  battles: {type: number, default: 500, min: 1, max: 5000, text: The battle after which the most cards win.}

zones:
  hand: {per: player, seen_by: nobody}
  front: {per: player, seen_by: everyone, laid_out: row}
  winnings: {per: player, seen_by: nobody, laid_out: stack}

variables:
  fought: {type: number, shown: Battles}

values:
  army: {takes: [player], is: count(player.hand) + count(player.winnings)}
  might: {takes: [player], is: order(first(player.front).rank)}

actions:
  next_card:
    text: Makes sure of a card in hand, by shuffling the winnings if need be.
    takes: [player]
    do:
      - if: count(player.hand) == 0
        then:
          - {put: player.winnings, from: player.winnings, on: player.hand}
          - shuffle: player.hand
  war:
    text: Each player buries cards, but keeps their last one to turn up.
    do:
      - say: War!
      - for_each: player in players
        do:
          - repeat: min(buried, army(player) - 1)
            do:
              - next_card
              - {put: 1, from: player.hand, on: player.front, face: down}
  capture:
    takes: [player]
    do:
      - say: "{player} takes {sum of count(side.front) for side in players} cards."
      - for_each: side in players
        do:
          - {put: side.front, from: side.front, on: player.winnings}
      - add: {fought: 1}

moves:
  flip:
    text: Turn up your top card.
    do:
      - next_card
      - {put: 1, from: player.hand, on: player.front}
      - say: "{player} turns up {first(player.front)}."
      - turn: left_of(player)
      - if: player != dealer
        then: [stop]
      - if: might(player) == might(turn)
        then: [war]
        else:
          - capture: highest side in players by might(side)

rules:
  deal:
    text: The whole pack is dealt, face down.
    after: set_up
    do: [deal_all]
  beaten:
    text: A player who must turn up a card and has none loses.
    whenever: army(turn) == 0 or (army(left_of(turn)) == 0 and count(left_of(turn).front) == 0)
    do:
      - {end_match: left_of(turn) if army(turn) == 0 else turn, because: took every card}
  armistice:
    text: After {battles} battles, whoever has more cards wins.
    after: capture
    if: fought >= battles
    do:
      - {end_match: each highest side in players by army(side), because: more cards}
  most-cards-lead:
    text: Whoever has more cards is ahead.
    adjust: standing
    to: army(player)

examples:
  - name: the higher card takes both
    players: [Ann, Bo]
    given: {hand: {Ann: AH 2C, Bo: KC 3C}, rest: out}
    steps:
      - Bo: flip
      - Ann: flip
      - expect: {turn: Bo, that: army(Ann) == 3 and army(Bo) == 1}
  - name: a war buries three cards each, and a short hand keeps its last to turn up
    players: [Ann, Bo]
    given: {hand: {Ann: 9H 2C 3C 4C 5C 6C, Bo: 9C 7C AD}, rest: out}
    steps:
      - Bo: flip
      - Ann: flip
      - expect: {hidden: {Ann: 2C 7C}}
      - Bo: flip
      - Ann: flip
      - expect: {that: army(Bo) == 8 and army(Ann) == 1}
  - name: the last card taken ends it
    players: [Ann, Bo]
    given: {hand: {Ann: 2H, Bo: KC 3C}, rest: out}
    steps:
      - Bo: flip
      - Ann: flip
      - expect: {winners: [Bo]}
  - name: a war is lost by whoever has no card left to turn up
    players: [Ann, Bo]
    given: {hand: {Ann: 9H, Bo: 9C 2C}, rest: out}
    steps:
      - Bo: flip
      - Ann: flip
      - Bo: flip
      - expect: {winners: [Bo]}
