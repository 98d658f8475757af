name: Speed
text: >-
  A race for two, with no turns. Each has five cards in hand and fifteen more to draw. Lay a card one rank
  above or below the top of either centre pile, as fast as you can; an Ace goes with a King and a 2. When
  neither can play, a spare card is turned onto each pile. The first with no cards left wins.
how_to_play: |
  There are no turns: be the first to get rid of all your cards.
  Lay a card that is one rank above or below the top of either pile.
  An Ace goes with a King and a 2. Your hand is refilled for you.
  When you are both stuck, new cards are turned up.

    play 7H     lay it on the first pile that it fits
    play 7H 2   lay it on the second pile
family: Children's games
extends: lib/standard-pack
players: 2
without: [turn, dealer, direction, deck, score, rounds]

options:
  hand_size: {type: number, default: 5, min: 1, max: 10, text: Cards that each player holds at a time.}
  doubles: {type: yes/no, default: no, text: Whether a card also goes on one of the same rank.}

zones:
  centre: {count: 2, typed: p, laid_out: stack, seen_by: everyone, shown: Piles}
  spare: {laid_out: stack, text: The cards that are turned up when both players are stuck.}
  stock: {per: player, laid_out: stack}

values:
  next_to:
    text: Whether two cards are neighbours in rank. The Ace and the 2 are 12 apart, at the two ends.
    takes: {card: card, other: card}
    is: abs(order(card.rank) - order(other.rank)) in [1, 12] or doubles and card.rank == other.rank
    refusal: "{card} does not go on {other}."
  pile_for:
    text: The first pile that a card goes on.
    takes: [card]
    is: first pile in centres where next_to(card, first(pile))
  spoken_for:
    text: How many of a card's neighbours a player knows that their opponent lacks.
    takes: [player, card]
    is: count other in player.hand + together(centres) where next_to(other, card)
  in_hands: together(each of p.hand for p in players)
  cards_left: {takes: [player], is: count(player.hand + player.stock)}

actions:
  turn_up:
    text: Turns a spare card onto each pile. When there are too few, the piles are shuffled to make more.
    do:
      - if: count(spare) < 2
        then:
          - {put: together(centres), on: spare}
          - shuffle: spare
      - for_each: pile in centres
        do:
          - {put: 1, from: spare, on: pile}
      - say: "{first(centre(1))} and {first(centre(2))} are turned up."

moves:
  play:
    text: Lay a card on one of the two piles.
    takes:
      card: card
      pile: {type: zone, from: centres, where: "next_to(card, first(pile))"}
    # Cover a card that your opponent could use. With `doubles` it has 12 neighbours; below 0 a bot waits.
    prefer: spoken_for(player, card) + 12 * packs - spoken_for(player, first(pile))
    do:
      - {put: card, from: player.hand, on: pile}
      - {put: 1, from: player.stock, on: player.hand}
      - {if: cards_left(player) == 0, end_match: player, because: went out}
  play-anywhere:
    text: Lay a card on the first pile that it fits.
    typed: play
    takes: [card]
    if: pile_for(card) != none
    refusal: "{card} goes on neither pile."
    counts_as: {play: {pile: pile_for(card)}}
    useful: no

rules:
  deal:
    text: Twelve cards of each pack are kept spare, and the players share the rest.
    after: set_up
    do:
      - {put: 12 * packs, from: deck, on: spare}
      - for_each: player in players
        do:
          - {put: 20 * packs, from: deck, on: player.stock}
          - {put: hand_size, from: player.stock, on: player.hand}
      - turn_up
  both-stuck:
    text: When neither can play, cards are turned up until one can. If none could help, the fewest cards win.
    whenever: all card in in_hands where pile_for(card) == none
    do:
      - if: not any card in in_hands where any other in spare + together(centres) where next_to(card, other)
        end_match: each lowest p in players by cards_left(p)
        because: blocked
      - while: all card in in_hands where pile_for(card) == none
        do: [turn_up]
  fewest-cards-lead:
    text: Whoever has the fewest cards left is ahead.
    adjust: standing
    to: 0 - cards_left(player)

examples:
  - name: the deal
    players: [Ann, Bo]
    steps:
      - expect: {count: {Ann: 5, Bo: 5, deck: 0}, that: count(Ann.stock) == 15 and count(Bo.stock) == 15}
  - name: either player may lay at any time, and the hand is refilled
    players: [Ann, Bo]
    given: {hand: {Ann: 8H 9H, Bo: AD 5D}, stock: {Ann: 2S}, centre 1: 7C, centre 2: KC, rest: out}
    steps:
      - {Ann: play 9H, refused: neither pile}
      - {Ann: play 8H 2, refused: does not go on}
      - Ann: play 8H; play 9H 1
      - Bo: play AD
      - expect: {centre 1: 9H 8H 7C, centre 2: AD KC, hand: {Ann: 2S}}
      - Ann: play 2S
      - expect: {over: true, winners: [Ann]}
  - name: when both are stuck, spare cards are turned until one can play
    players: [Ann, Bo]
    given: {hand: {Ann: 3H, Bo: 3D}, centre 1: 7C, centre 2: KC, spare: 9C 9D 4S JS 6S, rest: out}
    steps:
      - expect: {centre 1: 4S 9C 7C, spare: 6S}
  - name: if no card could help, the fewest cards win
    players: [Ann, Bo]
    given: {hand: {Ann: 3H, Bo: 3D 3S}, centre 1: 7C, centre 2: KC, rest: out}
    steps:
      - expect: {over: true, winners: [Ann]}
