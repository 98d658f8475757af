name: Euchre
text: >-
  Two pairs play five tricks with the cards from 9 to Ace. The pair that names trumps needs three of them. The
  Jack of trumps is highest, and the other Jack of its colour is the next trump. The first pair to {target}
  wins.
how_to_play: |
  You and the player opposite play five tricks a round. The first pair to
  {target} wins.

    hearts     when asked, name trumps, or type pass
    play 9C    play to the trick, and follow suit if you can

  First the suit turned up is offered, and the dealer takes that card; then
  any other. The Jack of trumps is highest. The other Jack of its colour is
  the next trump. The pair that named trumps scores 1 for three tricks and 2
  for all five, or 4 for all five alone. If it fails, the other pair scores 2.
extends: [lib/tricks/pairs, lib/tricks/making, lib/tricks/target]
players: 4
set: {target: 10}

options:
  stick_the_dealer:
    type: yes/no
    default: yes
    text: Whether the dealer must name trumps if nobody else will.

cards:
  - {rank: [9, 10, J, Q, K, A], suit: [clubs, diamonds, hearts, spades]}

zones:
  turned_up: {seen_by: everyone, text: The card whose suit is offered first.}

actions:
  pick_up:
    text: The dealer takes the card turned up, in place of one of their own.
    do:
      - ask: dealer
        question: You take {first(turned_up)}. Which card do you discard?
        for: card
        default: lowest card in dealer.hand by power(card)
        prefer: 0 - power(choice)
      - {put: answer, under: deck}
      - {put: turned_up, on: dealer.hand}
  second_chance:
    text: The card is turned down, and any other suit may be named.
    do:
      - let: {suits: every(suit) - first(turned_up).printed.suit}
      - {put: turned_up, under: deck}
      - offer_trumps: {bidders: others(dealer) if stick_the_dealer else around(left_of(dealer))}
      - {if: maker == none and stick_the_dealer, demand_trumps: {player: dealer}}

rules:
  deal:
    text: >-
      Five cards each, and the suit of the next is offered as trumps. If all pass twice, the deal moves on.
    after: set_up
    do:
      - deal: 5
      - {put: 1, from: deck, on: turned_up}
      - say: "{dealer} turns up {first(turned_up)}."
      - offer_trumps: {suits: first(turned_up).suit, bidders: around(left_of(dealer))}
      - if: maker != none
        then: [pick_up]
        else: [second_chance]
      - if: maker == none
        then: [finish_round]
      - ask: maker
        question: Do you play alone?
        default: no
        prefer: 1 if choice == (might(maker, trumps) > 11) else 0 # it takes nearly a hand of trumps
      - {if: answer, leave: partner(maker), for: round}
      - turn: left_of(dealer)
  left-bower:
    text: The other Jack of the trumps' colour, the left bower, is a trump and no longer of its own suit.
    adjust: suit
    if: card.rank == J and trumps != none and (card.colour == red) == (trumps in [hearts, diamonds])
    to: trumps
  bowers-are-highest:
    text: The Jack of trumps is the highest card, and the left bower the next.
    adjust: strength
    if: card.rank == J and is_trump(card)
    to: order(A) + (2 if card.printed.suit == trumps else 1)
  makers-score:
    text: >-
      The makers score 1 for three or four tricks and 2 for all five, or 4 alone. If they fail, the others get
      2.
    adjust: round_score
    to: >-
      0 if maker == none
      else (2 if side_tricks(player) >= 3 else 0) if maker not in side(player)
      else 0 if side_tricks(player) < 3
      else 1 if side_tricks(player) < 5
      else 2 if partner(maker) in players else 4

examples:
  - name: the dealer is ordered up and discards, and the maker plays alone
    players: [Ann, Bo, Cy, Di]
    stack: 9C 9D 9H 9S 10C 10D 10H 10S JC JD JH JS QC QD QH QS KC KD KH KS AH
    steps:
      - Bo: pass
      - Cy: pass
      - {Di: clubs, refused: true}
      - Di: hearts
      - Ann: 9S
      - Di: yes
      - expect: {turn: Cy, hand: {Ann: 10S JS QS KS AH}, that: Bo not in players}
  - name: the suit turned down cannot be named, and the dealer is stuck
    players: [Ann, Bo, Cy, Di]
    stack: 9C 9D 9H 9S 10C 10D 10H 10S JC JD JH JS QC QD QH QS KC KD KH KS AH
    steps:
      - Bo: pass
      - Cy: pass
      - Di: pass
      - Ann: pass
      - {Bo: hearts, refused: true}
      - Bo: pass
      - Cy: pass
      - Di: pass
      - {Ann: pass, refused: true}
      - Ann: spades; no
      - expect: {turn: Bo, that: trumps == spades}
  - name: the left bower follows trumps and beats their Ace, and the makers are euchred
    players: [Ann, Bo, Cy, Di]
    given:
      turn: Ann
      hand: {Ann: AH 9C, Bo: JD AC, Cy: 9H 10C, Di: 9D QC}
      set: {maker: Ann, named_trumps: hearts, tricks: {Ann: 2, Di: 1}}
    steps:
      - Ann: play AH
      - {Bo: play AC, refused: follow suit}
      - Bo: play JD
      - Cy: play 9H
      - Di: play 9D
      - Bo: play AC
      - Cy: play 10C
      - Di: play QC
      - Ann: play 9C
      - expect: {round: 2, dealer: Bo, score: {Ann: 0, Bo: 2, Cy: 0, Di: 2}}
