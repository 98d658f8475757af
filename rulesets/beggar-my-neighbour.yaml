name: Beggar-my-neighbour
text: >-
  Two players turn up cards from face-down halves of the pack, with no choice to make. A Jack, Queen, King or
  Ace demands 1, 2, 3 or 4 cards from the opponent, and a court card among those turns the demand round.
  When a demand is met in plain cards, the player of the last court card takes the pile and leads.
  You lose when you must lay a card and have none, or have none as the other takes a pile.
how_to_play: |
  Win every card. Nobody sees their hand, and there is nothing to decide.

    flip    lay your top card; Enter does it too

  A Jack, Queen, King or Ace demands 1, 2, 3 or 4 cards from the other player.
  If those are all plain, its player takes the pile. If not, the demand turns
  round.
family: Luck
without: [direction, deck, score, rounds]
extends: lib/standard-pack
players: 2

zones:
  hand: {per: player, seen_by: nobody}
  pile: {seen_by: everyone}

variables:
  owed: {type: number, shown: Cards owed, text: What is left of the demand on the player on turn.}
  laid: {type: number, shown: Cards laid, text: How many cards have been laid.}
  tricks: {type: number, shown: Piles, text: "How many piles there have been, an unfinished one included."}

values:
  demands:
    text: How many cards this card demands from the opponent.
    takes: [card]
    is: place_in([J, Q, K, A], card.rank)

actions:
  take_pile:
    text: The player puts the pile under their hand, first-laid card first, and leads.
    takes: [player]
    do:
      - say: "{player} takes {plural(count(pile), 'card')}."
      - {put: reversed(pile), from: pile, under: player.hand}
      - turn: player
      - {if: count(left_of(player).hand) == 0, end_match: player, because: took every card}

moves:
  flip:
    text: Lay the top card of your hand.
    do:
      - {if: count(pile) == 0, add: {tricks: 1}}
      - {put: 1, from: player.hand, on: pile}
      - add: {laid: 1}
      - say: "{player} turns up {first(pile)}."
      - if: demands(first(pile)) > 0 or owed == 0
        then:
          - set: {owed: demands(first(pile))}
          - turn: left_of(player)
        else:
          - add: {owed: -1}
          - {if: owed == 0, take_pile: left_of(player)}

rules:
  deal:
    text: The whole pack is dealt, face down.
    after: set_up
    do: [deal_all]
  beggared:
    text: A player who must lay a card and has none loses.
    whenever: count(turn.hand) == 0
    do:
      - {end_match: left_of(turn), because: no card to lay}
  most-cards-lead:
    text: Whoever holds more cards is ahead.
    adjust: standing
    to: count(player.hand)

examples:
  - name: each player gets 26 cards, and the dealer's opponent starts
    players: [Ann, Bo]
    steps:
      - expect: {count: {Ann: 26, Bo: 26, deck: 0}, turn: Bo}

  - name: a demand met in plain cards wins the pile, first-laid card first
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: QH 2C, Bo: 3C 4C 5C 6C}, rest: out}
    steps:
      - expect: {hidden: {Ann: QH 3C}}
      - Ann: flip
      - Bo: flip
      - {Ann: flip, refused: true}
      - Bo: flip
      - expect: {turn: Ann, count: {Ann: 4, pile: 0}, that: laid == 3 and tricks == 1}
      - Ann: flip
      - Bo: flip
      - Ann: flip
      - expect: {pile: QH 5C 2C}

  - name: a court card turns the demand round
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: AH 2C 3C, Bo: 4C JS 5C}, rest: out}
    steps:
      - Ann: flip
      - Bo: flip; flip
      - Ann: flip
      - expect: {turn: Bo, hand: {Ann: 3C, Bo: 5C AH 4C JS 2C}}

  - name: a player who cannot meet a demand loses, and the unfinished pile counts
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: KH, Bo: 3C 4C}, rest: out}
    steps:
      - Ann: flip
      - Bo: flip; flip
      - expect: {over: true, winners: [Ann], that: laid == 3 and tricks == 1}

  - name: a player with no cards as the other takes a pile loses
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: JH 2C, Bo: 3C}, rest: out}
    steps:
      - Ann: flip
      - Bo: flip
      - expect: {over: true, winners: [Ann], that: laid == 2 and tricks == 1}
