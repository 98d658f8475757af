name: Scopa
text: >-
  With a pack of 40, play a card to capture one of the same value from the table, or else several that add
  up to it. Clearing the table is a scopa, and scores a point. So do the most cards, the most diamonds, the 7
  of diamonds and the best prime. The first to {target} wins. Four play as partners.
how_to_play: |
  Aces count 1, Jacks 8, Queens 9 and Kings 10. Diamonds stand for coins.

    play 7H          captures a 7 from the table, or else cards that add up
                     to 7. If there are none, it stays there.
    play 7H 3C 4D    says which, when there is a choice.

  Three more cards are dealt when the hands run out, and the last to capture
  takes what is left. A point goes to each scopa (clearing the table, but not
  with the very last card), the most cards, the most diamonds, the 7 of diamonds
  and the best prime. That is your best card in each suit, ranked 7, 6, Ace, 5,
  4, 3, 2 and then the court cards. The first to {target} wins.
extends: lib/melds
players: {min: 2, max: 4}
set: {target: 11}

cards:
  - {rank: [A, 2, 3, 4, 5, 6, 7, J, Q, K], suit: [clubs, diamonds, hearts, spades]}

zones:
  table: {laid_out: row, seen_by: everyone}
  won: {per: player, laid_out: stack, shown: Captured}

variables:
  last_to_capture: player

values:
  within_reach: {takes: [cards], is: total(cards) <= 10, text: Whether a King could capture these cards.}
  sums: {takes: [cards], is: "valid_groups(cards, within_reach)"}
  catches:
    text: What a card may capture. One card of its value goes before several that add up to it.
    takes: [card]
    is: >-
      groups(each other in table where points(other) == points(card), 1)
      if (any other in table where points(other) == points(card))
      else (each group in sums(table) where total(group) == points(card))
  cards_are_out: {is: count(deck) == 0 and (all player in players where count(player.hand) == 0)}
  captured:
    text: The cards that a player's side has won.
    takes: [player]
    is: player.won + last(side(player)).won if partners else player.won
  prime_value:
    takes: [card]
    is: item([16, 12, 13, 14, 15, 18, 21, 10, 10, 10], points(card)) # the Ace to the King
  prime:
    text: The best card in each suit, added up. It takes all four suits.
    takes: [cards]
    is: >-
      (sum of (highest of prime_value(card) for card in suit) for suit in (grouped c in cards by c.suit))
      if count(grouped c in cards by c.suit) == 4 else 0
  coins: {takes: [cards], is: count card in cards where card.suit == diamonds}
  settebello: {takes: [card], is: card.suit == diamonds and card.rank == 7}
  worth:
    text: How much a bot wants these cards.
    takes: [cards]
    # The 7 of diamonds is a whole point, and another 7 helps the prime.
    is: >-
      2 * count(cards) + 2 * coins(cards) + 3 * (count card in cards where card.rank == 7)
      + 10 * (count card in cards where settebello(card))
  appeal:
    text: How much a bot likes a play. It sweeps if it can, and leaves no table that one card could sweep.
    takes: [card, cards]
    # A scopa is a whole point, as the 7 of diamonds is.
    is: >-
      0 - worth(card) - (6 if within_reach(table + card) else 0) if count(cards) == 0
      else worth(cards + card)
      + (15 if count(cards) == count(table) else -6 if within_reach(table - cards) else 0)

actions:
  lay:
    text: A player plays a card. It captures `cards`, or if there are none, stays on the table.
    takes: [player, card, cards]
    do:
      - play_card: {place: table}
      - if: count(cards) > 0
        then: [capture]
      - if: cards_are_out
        then: [score_round, finish_round]
      - if: all other in players where count(other.hand) == 0
        then: [deal]
      - turn: next_after(player)
  capture:
    text: A player takes cards from the table, with the one that they played.
    takes: [player, card, cards]
    do:
      - {reveal: cards, saying: "{player} captures"}
      - {put: cards + card, from: table, on: player.won}
      - set: {last_to_capture: player}
      - {if: count(table) == 0 and not cards_are_out, award: {amount: 1, cause: "'a scopa'"}}
  award_best:
    text: A point goes to the best, unless two sides tie.
    takes: {best: players, cause: text}
    do:
      - {if: count(best - side(first(best))) == 0, award: {player: first(best), amount: 1}}
  score_round:
    text: The last to capture takes what is left, and four points are given out.
    do:
      - {if: last_to_capture != none, put: table, from: table, on: last_to_capture.won}
      - award_best: {best: each highest p in players by count(captured(p)), cause: "'the most cards'"}
      - award_best: {best: each highest p in players by coins(captured(p)), cause: "'the most diamonds'"}
      - for_each: player in players where (any card in player.won where settebello(card))
        do:
          - award: {amount: 1, cause: "'the 7 of diamonds'"}
      - award_best: {best: each highest p in players by prime(captured(p)), cause: "'the prime'"}

moves:
  play:
    text: Play a card, which captures if it can.
    takes: {card: card}
    if: count(catches(card)) <= 1
    refusal: "Name what {card} captures as well: {catches(card)}."
    prefer: appeal(card, first(catches(card)))
    do:
      - lay: {cards: first(catches(card))}
  capture:
    text: Play a card, and say which cards it captures.
    typed: [play, capture]
    takes:
      card: card
      cards: {type: cards, from: catches(card), refusal: "{card} cannot capture just those cards."}
    useful: count(catches(card)) > 1
    prefer: appeal(card, cards)
    do: [lay]

rules:
  three-cards:
    text: Hands are of three cards.
    adjust: cards_dealt
    to: 3
  court-cards:
    text: A Jack counts 8, a Queen 9 and a King 10.
    adjust: points
    if: card.rank in [J, Q, K]
    to: height(card) - 3
  partners:
    text: Four play as partners.
    allow: partners
    if: count(seats) == 4
  lay-the-table:
    text: Four cards are dealt to the table. If three are Kings, the cards are dealt again.
    after: set_up
    do:
      - {put: 4, from: deck, on: table}
      - {if: (count card in table where card.rank == K) >= 3, end_round: again}

examples:
  - name: a card of the same value is captured before a sum, and a card that captures nothing stays
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 7H 2S, Bo: KD 2C}, table: 7C 3C 4D}
    steps:
      - {Ann: play 7H 3C 4D, refused: true}
      - Ann: play 7H
      - Bo: play 2C
      - expect: {table: 2C 3C 4D, won: {Ann: 7H 7C}}

  - name: a choice of sums is named, and clearing the table is a scopa
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: JH 2S, Bo: JD 2C}, table: 2H 6C 3C 5D}
    steps:
      - {Ann: play JH, refused: Name what}
      - Ann: play JH 5D 3C
      - Bo: play JD
      - expect: {count: {table: 0}, score: {Ann: 0, Bo: 1}}

  - name: three more cards are dealt when the hands run out
    players: [Ann, Bo]
    given: {turn: Bo, hand: {Bo: 2C}, table: KH}
    steps:
      - Bo: play 2C
      - expect: {count: {Ann: 3, Bo: 3, table: 2}, turn: Ann}

  - name: the very last card makes no scopa, and a tie gives no point
    players: [Ann, Bo]
    given:
      turn: Ann
      hand: {Ann: 6C}
      table: 6S
      won: {Ann: 6D 6H 2D, Bo: 7D 7C 7H 5D KS}
      rest: out
    steps:
      - Ann: play 6C
      - expect: {score: {Ann: 0, Bo: 2}, round: 2}

  - name: a tie at the target is played on
    players: [Ann, Bo]
    given:
      turn: Ann
      hand: {Ann: 6C}
      table: 6S KH
      won: {Bo: 2C}
      rest: out
      set: {score: {Ann: 10, Bo: 11}}
    steps:
      - Ann: play 6C
      - expect: {score: {Ann: 11, Bo: 11}, over: false, round: 2}
