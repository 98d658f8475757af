name: Countdown
text: >-
  Everyone starts at level 8, which is their own wild rank; in an ordinary pack, level 1 is the Ace. Going out
  drops a level and draws that many, and the last card takes effect as usual. Level 0 wins the match.
for: lib/shedding

options:
  levels: {type: number, default: 8, min: 1, max: 9, text: The level at which everyone starts.}
words: {rank: [A], reason: [level]}
variables:
  level: {type: number, per: player, start: levels, reset: match, shown: Level}
  laid_at: {type: number, text: The level at which the latest play was made.}

values:
  level_of:
    text: The level at which a card is wild, or 0.
    takes: [card]
    is: 1 if card.rank == A else number(card.rank)
  level_for:
    text: The level of whoever holds a card, laid it, or would draw it.
    takes: [card]
    is: holder(card).level if holder(card) != none else laid_at if card in pile else turn.level

rules:
  your-level-is-wild:
    text: Cards of your level's rank are wild for you.
    allow: wild
    if: level_of(card) > 0 and level_of(card) == level_for(card)
  eights-like-the-rest:
    text: An 8 is wild only at level 8, even in Crazy Eights.
    forbid: wild
    if: card.rank == 8 and level_for(card) != 8
  wild-as-laid:
    text: A card that was wild when it was laid stays so, though its player drops a level.
    before: lay
    do:
      - set: {laid_at: player.level}
  drop-a-level:
    text: Going out drops you a level, and you draw that many cards.
    instead_of: go_out
    wins_over: take-a-place
    if: player.level > 0
    do:
      - add: {player.level: -1}
      - say: "{player} drops to level {player.level}."
      - if: player.level > 0
        then:
          - take: {count: player.level, reason: level}
        else: [go_out]
  level-zero-wins:
    text: Level 0 wins the match.
    after: score_round
    if: winner != none and winner.level == 0
    do:
      - {end_match: side(winner), because: level 0}

examples:
  - name: a last 8 is wild and brings seven cards, and then 7s are wild for that player alone
    ruleset: crazy-eights
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 8S, Bo: 7S 3D 8C 4C}, pile: 9H, deck: 8H 7C 2C 3C 5C 6C 9C}
    steps:
      - Ann: play 8S; diamonds
      - expect: {over: false, count: {Ann: 7}}
      - {Bo: play 7S, refused: true}
      - Bo: play 3D
      - {Ann: play 8H, refused: true}
      - Ann: play 7C; hearts
      - Bo: play 8C; clubs
  - name: the Ace is wild at level 1, and a plain card that goes out does not turn wild
    ruleset: crazy-eights
    options: {levels: 2}
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: AH, Bo: 3H 4C}, pile: 9H, deck: AS}
    steps:
      - Ann: play AH
      - Bo: play 3H
      - Ann: play AS
      - expect: {winners: [Ann]}
  - name: drawing stops at your own wild card
    ruleset: goono
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 3C 4C, Bo: 5D 6D}, pile: 9H, deck: 3S 8S 4H}
    steps:
      - Ann: draw
      - expect: {hand: {Ann: 3C 4C 3S 8S}}
  - name: level 0 wins the match, far short of the target
    ruleset: uno
    options: {levels: 1}
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: G1, Bo: B3 B4}, pile: R9}
    steps:
      - Ann: play G1
      - expect: {over: true, winners: [Ann]}
