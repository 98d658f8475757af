name: Palace
text: >-
  Match or beat the pile, down to three last cards that you play blind. It is also called Karma or Shed.
  Each player has three cards face down, three face up on them, and three in hand.
  Lay one or more cards of a rank at least as high as the pile's, or pick the pile up. A 2 goes on anything,
  and anything on it. A 10 goes on anything and burns the pile, as four of a rank do, and you go again.
  Draw back to three. Play out your hand, then your face-up cards, then the others blind. First out wins.
how_to_play: |
  Get rid of your hand, then your face-up cards, then your face-down ones.
  First choose three of your six cards to lie face up. Choose good ones.
  Lay a card at least as high as the top of the pile, and draw back to three.
  Aces are high. A 2 goes on anything, and anything goes on it.
  A 10, or four of a rank, burns the pile, and you go again.

    play 7H 7S   lay one or more cards of a rank
    take         pick up the pile
    flip 2       try your second face-down card; if it is too low, you pick up
family: Shedding
extends: lib/standard-pack
players: {min: 2, max: 5}
without: [direction, score, rounds]

options:
  sevens_lower: {type: yes/no, default: no, text: Whether a 7 must be followed by a 7 or lower.}
  to_the_last: {type: yes/no, default: no, text: "Whether play goes on until one is left, who alone loses."}

zones:
  pile: {seen_by: everyone}
  burnt: {text: Cards that are out of the game.}
  face_up: {per: player, seen_by: everyone, laid_out: row}
  blind: {per: player, laid_out: row, shown: face down}

values:
  top: first(pile)
  burns: {text: Whether a card clears the pile away., takes: [card], is: card.rank == 10}
  wild: {text: Whether a card goes on anything., takes: [card], is: card.rank == 2 or burns(card)}
  goes_on:
    text: Whether a card may be laid on the pile.
    takes: [card]
    is: >-
      wild(card) or top == none
      or (card.rank <= 7 if sevens_lower and top.rank == 7 else card.rank >= top.rank)
    refusal: "{card} does not go on {top}. If nothing does, type `take`."
  same_rank:
    takes: [cards, card]
    is: card.rank == first(cards).rank
    refusal: Cards that are laid together must be of one rank.
  four_alike:
    text: Whether the top four cards of the pile are of one rank.
    is: (count card in first_few(pile, 4) where card.rank == top.rank) == 4
  at_hand:
    text: The cards that a player must play from, until only the blind ones are left.
    takes: [player]
    type: cards
    is: player.hand if count(player.hand) > 0 else player.face_up
  cards_left: {takes: [player], is: count(player.hand + player.face_up + player.blind)}
  worth:
    text: How useful a card is. A wild one is worth more than the Ace, which is 13.
    takes: [card]
    is: 15 if wild(card) else order(card.rank)

actions:
  lay:
    text: Lays cards, draws back to three, and hands the turn on unless the pile burns.
    takes: [player, cards]
    do:
      - {put: cards, on: pile}
      - {put: "max(3 - count(player.hand), 0)", from: deck, on: player.hand}
      - if: burns(top) or four_alike
        then: [burn]
      - {if: cards_left(player) == 0, go_out: player}
      - turn: player if count(pile) == 0 and player in players else next_after(player)
  burn:
    text: Clears the pile away.
    do:
      - say: The pile is burnt.
      - {put: pile, from: pile, on: burnt}
  pick_up:
    text: A player takes the pile, and the next one starts a new pile.
    takes: [player]
    do:
      - say: "{player} picks up {plural(count(pile), 'card')}."
      - {put: pile, from: pile, on: player.hand}
      - turn: next_after(player)
  go_out:
    text: A player has laid their last card.
    takes: [player]
    do:
      - {if: not to_the_last, end_match: player, because: went out}
      - {leave: player, for: round}
      - {if: count(players) == 1, end_match: in_match - players, because: one left}

moves:
  play:
    text: Lay one or more cards of a rank.
    takes:
      cards: {type: cards, from: at_hand(player), where: goes_on(choice), joins: "same_rank(cards, choice)"}
    # The lowest that will do, with all its fellows. Wild cards are spent one at a time.
    prefer: (-1 if wild(first(cards)) else 1) * count(cards) - 4 * worth(first(cards))
    do: [lay]
  flip:
    text: Try one of your face-down cards, by its place.
    takes:
      card: {type: card, from: player.blind, by: position}
    if: count(at_hand(player)) == 0
    refusal: Your face-down cards come last of all.
    obvious: yes
    do:
      - {reveal: card, saying: "{player} turns over"}
      - if: goes_on(card)
        then:
          - lay: {cards: card}
        else:
          - {put: card, from: player.blind, on: pile}
          - pick_up
  take:
    text: Pick up the pile.
    typed: [take, pick up]
    if: count(pile) > 0
    refusal: There is no pile to pick up.
    useful: count(at_hand(player)) > 0 and not any card in at_hand(player) where goes_on(card)
    do: [pick_up]

rules:
  deal:
    text: Each player gets three cards face down and six in hand, and lays three of those face up.
    after: set_up
    do:
      - for_each: player in around(left_of(dealer))
        do:
          - {put: 3, from: deck, on: player.blind}
          - {put: 6, from: deck, on: player.hand}
      - ask: players
        question: Which three cards do you lay face up?
        for: card
        count: 3
        default: first_few(sorted card in asked.hand by 0 - worth(card), 3)
        prefer: worth(choice)
        do:
          - {put: answer, from: asked.hand, on: asked.face_up}
  fewest-cards-lead:
    text: Whoever has the fewest cards left is ahead.
    adjust: standing
    to: 0 - cards_left(player)

phrases:
  trait:
    is wild:
      also: ["is [a] wild(s) [card(s)]", "[can|may] goes on anything"]
      example: Threes are wild.
      settles: It goes on anything, and the next card must be as high as it is.
      rules: [{allow: wild, if: <cards>}]
    burns the pile:
      also: ["(burn(s)|clear(s)) [the (pile|pack|stack)]"]
      example: An 8 burns the pile.
      settles: It goes on anything, and its player goes again.
      rules: [{allow: burns, if: <cards>}]

examples:
  - name: each player chooses three of six cards to lie face up
    players: [Ann, Bo]
    stack: 2C 3C 4C 5C 6C 7C 8C 9C 10C 2D 3D 4D 5D 6D 7D 8D 9D 10D
    steps:
      - Bo: 8C 9C 10C
      - Ann: 8D 9D 10D
      - expect: {hand: {Bo: 5C 6C 7C}, sees: {Ann: 8C 9C 10C}, hidden: {Bo: 2C 3C 4C}, turn: Bo}
  - name: cards of one rank go on a lower card, and the hand is made up to three
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 9H 9S 4C, Bo: 3D 5D 6D}, pile: 8C, deck: KC KD}
    steps:
      - {Ann: play 4C, refused: does not go on}
      - {Ann: play 9H 4C, refused: one rank}
      - Ann: play 9H 9S
      - Bo: take
      - expect: {hand: {Ann: 4C KC KD, Bo: 3D 5D 6D 9H 9S 8C}, turn: Ann}
  - name: a 2 starts the pile again, and a 10 burns it
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 2H 4C, Bo: 10D 3D 5D}, pile: AC, rest: out}
    steps:
      - Ann: play 2H
      - Bo: play 10D
      - expect: {count: {pile: 0, burnt: 3}, turn: Bo}
  - name: four of a rank burn the pile, whoever laid them
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 6H 6S 4C, Bo: 3D}, pile: 6C 6D 3C, rest: out}
    steps:
      - Ann: play 6H 6S
      - expect: {count: {pile: 0}, turn: Ann}
  - name: face-up cards wait for the hand, and blind ones for those
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 10H, Bo: 3D}, face_up: {Ann: 10S}, blind: {Ann: 4C}, rest: out}
    steps:
      - {Ann: play 10S, refused: true}
      - Ann: play 10H
      - {Ann: flip 1, refused: last of all}
      - Ann: play 10S; flip 1
      - expect: {over: true, winners: [Ann]}
  - name: a blind card that is too low is picked up with the pile
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Bo: 3D}, blind: {Ann: AS 4C}, pile: KD, rest: out}
    steps:
      - Ann: flip 1
      - expect: {hand: {Ann: 4C KD}, sees: {Bo: 4C}, hidden: {Ann: AS}, turn: Bo}
  - name: a 7 may call for a lower card
    options: {sevens_lower: yes}
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 9H 4C, Bo: 3D}, pile: 7C}
    steps:
      - {Ann: play 9H, refused: does not go on}
      - Ann: play 4C
  - name: played to the last, only the one who is left loses
    options: {to_the_last: yes}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 10H, Bo: 5D, Cy: 3C}, rest: out}
    steps:
      - Ann: play 10H
      - Bo: play 5D
      - expect: {over: true, winners: [Ann, Bo]}
