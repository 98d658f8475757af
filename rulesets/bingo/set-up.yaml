name: Setting up
text: The packs, the youngest dealer, the deal and the start.
extends: lib/uno-family
set: {packs: 2, hand_size: 10}
phrases: lib/phrases/coloured-draw-fours

options:
  coloured_fours:
    clause: B1
    text: Coloured draw fours added to each pack, in each colour.
    type: number
    default: 1
    min: 0
    max: 10
  ages:
    clause: B2
    text: The players' ages, in seat order. People who are left out are asked.
    type: numbers
    default: []

words:
  rank: [{+4: {called: [draw four]}}]

cards:
  - {suit: [red, yellow, green, blue], rank: +4, copies: packs * coloured_fours}

variables:
  age_told: {type: number, per: player, reset: match, text: "The age that a person gave, if any."}
  unready: {type: players, shown: Not ready, text: Those who have not yet taken up their hand.}

values:
  age:
    clause: B2
    text: A player's age. One who has given none counts as the oldest.
    takes: [player]
    # A million is older than any age that can be given.
    is: >-
      item(ages, seat(player)) if seat(player) <= count(ages)
      else player.age_told if player.age_told > 0 else 1000000
  play_has_begun:
    clause: B6
    text: Whether every player has taken up their hand.
    is: count(unready) == 0

moves:
  ready:
    clause: B6
    text: Take up your hand. Play begins when everyone has.
    who: anyone
    if: not play_has_begun and player in unready
    refusal: You have taken up your hand already.
    obvious: yes
    prefer: 1000 # before anything else
    eager: 100 # a bot never keeps the table waiting
    do:
      - set: {unready: unready - player}
      - {if: play_has_begun, say: "Everyone is ready, and {turn} starts."}

rules:
  coloured-draw-four:
    clause: B1
    text: A coloured draw four matches by colour, or on any other coloured draw four, and costs 4 cards.
    adjust: plus
    if: card.rank == "+4"
    to: 4
  how-old:
    clause: B2
    text: Before the first deal, people whose age is not in `ages` are asked for it.
    before: set_up
    if: round == 1
    do:
      - ask: each p in players where is_person(p) and seat(p) > count(ages)
        question: How old are you? The youngest deals.
        from: range(1, 120) # any human age
        default: 120 # so that silence does not win the deal
        do:
          - set: {asked.age_told: answer}
  youngest-deals:
    clause: B2
    text: The youngest player deals every round. On a tie, or with no ages, the earliest seat does.
    before: set_up
    do:
      - set: {dealer: lowest p in players by age(p)}
  fourth-card-up:
    clause: [B3, B4]
    text: >-
      Each player is dealt {hand_size} cards, one at a time from the dealer's left. The fourth card off the
      deck starts the pile instead. It has no effect, and any colour may follow a wild.
    after: deal_card
    if: count(pile) == 0 and (sum of count(p.hand) for p in players) == 3
    do: [turn_up]
  dealer-chooses:
    clause: [B5, B6]
    text: The dealer chooses who starts and which way play goes.
    after: set_up
    do:
      - ask: dealer
        question: Who starts?
        from: around(dealer)
        as: first_up
        prefer: 1 if choice == dealer else 0
      - ask: dealer
        question: Which way does play go?
        for: direction
        as: way
      - set: {direction: way, unready: players}
      - start_turn: first_up
      - say: Take up your hands, and type `ready`.
  wait-for-everyone:
    clause: B6
    text: Play waits until every player has typed `ready`.
    forbid: [move play, move draw]
    if: not play_has_begun
  nobody-waits-for-a-leaver:
    clause: B6
    text: Play does not wait for a player who has left.
    before: knock_out
    do:
      - set: {unready: unready - player}
