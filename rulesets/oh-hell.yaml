name: Oh Hell
text: >-
  Bid exactly the tricks that you will win. Each trick scores 1, and an exact bid {exact_bonus} more. The deal
  shrinks by a card a round, down to one, and grows again. The highest score then wins.
how_to_play: |
  Win exactly the tricks that you bid: each scores 1, and an exact bid {exact_bonus} more.

    2          when asked, bid. The dealer may not make the bids add up
    play 5C    play to the trick, and follow suit if you can

  The card turned up is trumps. The deal changes by one card each round.
extends: [lib/standard-pack, lib/tricks/bids]
players: {min: 3, max: 7}

options:
  most_cards: {type: number, default: 7, min: 1, max: 17, text: "The first deal, if the pack allows it."}
  back_up: {type: yes/no, default: yes, text: Whether the deal grows again after the round of one card.}
  exact_bonus: {type: number, default: 10, min: 0, max: 100, text: What an exact bid scores.}

zones:
  turned_up: {seen_by: everyone, text: The card whose suit is trumps.}

values:
  first_deal: {text: The largest deal., is: "min(most_cards, (52 * packs - 1) / count(seats))"}
  deal_size: {text: Cards dealt to each player this round., is: abs(first_deal - round) + 1}

rules:
  deal:
    text: The next card after the deal is turned up for trumps, and everyone bids.
    after: set_up
    do:
      - deal: deal_size
      - {put: 1, from: deck, on: turned_up}
      - set: {named_trumps: first(turned_up).suit}
      - say: "{dealer} turns up {first(turned_up)}, and trumps are {trumps}."
      - take_bids
  the-hook:
    text: The dealer may not make the bids add up to the tricks, so somebody must fail.
    forbid: may_bid
    if: player == dealer and count + (sum of p.bid for p in players) == count(player.hand)
  exact-bid:
    text: Each trick scores 1, and an exact bid {exact_bonus} more.
    adjust: round_score
    if: player.tricks == player.bid
    to: value + exact_bonus
  all-the-rounds:
    text: The deal shrinks to one card, and with `back_up` grows to its first size again.
    forbid: match_over
    if: round < (2 * first_deal - 1 if back_up else first_deal)

examples:
  - name: the dealer is hooked, a trump wins, and only exact bids earn the bonus
    options: {most_cards: 1}
    players: [Ann, Bo, Cy]
    stack: AH 2S KH 9S
    steps:
      - Bo: 1
      - Cy: 1
      - Ann: 0
      - Bo: play AH
      - Cy: play 2S
      - Ann: play KH
      - expect: {winners: [Cy], score: {Ann: 10, Bo: 0, Cy: 11}}
  - name: the dealer may not even the bids
    players: [Ann, Bo, Cy]
    steps:
      - Bo: 2
      - Cy: 3
      - {Ann: 2, refused: true}
      - Ann: 3
  - name: after the round of one card the deal grows again
    players: [Ann, Bo, Cy]
    given: {turn: Bo, hand: {Ann: 2H, Bo: 3H, Cy: 4H}, set: {round: 7}}
    steps:
      - Bo: play 3H
      - Cy: play 4H
      - Ann: play 2H
      - expect: {round: 8, dealer: Bo, count: {Ann: 2}, asked: [Cy]}
