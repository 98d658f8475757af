name: Durak
text: >-
  With 36 cards, attack the player on your left, who beats each card with a higher one of its suit or a trump,
  or else takes them all. Anyone may add ranks that are on the table. The last with cards is the fool.
how_to_play: |
  Do not be the last with cards. The card under the deck shows trumps.
  In each bout, one player attacks the next.

    attack 7H   lay a card: after the first, of a rank that is on the table
    pass        add nothing more (or press Enter)
    beat 9H     defend, with a higher card of the suit or a trump
    take        pick up the whole bout, and lose your turn to attack

  A bout has at most {hand_size} attacks, and no more than the defender had
  cards. Then everyone draws back up to {hand_size}, while the deck lasts.
  The last one left with cards is the durak, the fool.
family: Shedding
extends: lib/suits-and-ranks
players: {min: 2, max: 6}
without: [dealer, direction, score, rounds]
sort_by: [power(card)]

options:
  hand_size: {type: number, default: 6, min: 1, max: 6, text: Cards in a full hand.}
  transfers: {type: yes/no, default: no, text: Whether a card of the same rank passes an attack on.}

cards:
  - {rank: [6, 7, 8, 9, 10, J, Q, K, A], suit: [clubs, diamonds, hearts, spades]}

zones:
  bout: {count: any, typed: b, seen_by: everyone, laid_out: row, text: An attack and the card that beats it.}
  discards: {laid_out: stack}

variables:
  trumps: {type: suit, shown: Trumps}
  attacker: player
  defender: {type: player, shown: Defending}
  taking: {type: yes/no, text: Whether the defender has given up.}
  on_table: {type: cards, text: All the cards of this bout.}
  unbeaten: {type: cards, text: The attacks that are not yet covered.}
  passed: {type: players, text: Those who have passed since the last card was laid.}

values:
  attacks: {is: (count(on_table) + count(unbeaten)) / 2}
  power: {takes: [card], is: order(card.rank) + (20 if card.suit == trumps else 0)} # above any plain card
  beats:
    takes: {card: card, other: card}
    is: power(card) > power(other) and card.suit in [other.suit, trumps]
  may_add:
    takes: [card]
    is: attacks == 0 or any other in on_table where other.rank == card.rank
    refusal: "{card} is of no rank that is on the table."
  has_room: {is: attacks < hand_size and count(unbeaten) < count(defender.hand)}
  attacking:
    takes: [player]
    is: player != defender
    refusal: You are defending. `beat` the attack with a higher card of its suit or a trump, or `take` it.
  defending: {takes: [player], is: player == defender, refusal: You are not defending.}

actions:
  add_attack:
    takes: [player, card]
    do:
      - {put: card, from: player.hand, on: first_empty(bouts)}
      - set: {on_table: on_table + card, unbeaten: unbeaten + card, passed: []}
  start_bout:
    takes: [player]
    do:
      - set: {attacker: player, defender: left_of(player), taking: no, passed: []}
      - turn: player
  go_on:
    text: The defender answers, or else the next who has not passed may add a card, or else the bout ends.
    do:
      - let: {next: first p in around(attacker) - defender - passed where has_room and count(p.hand) > 0}
      - if: count(unbeaten) > 0 and not taking
        then:
          - turn: defender
          - stop
      - if: next == none
        then: [end_bout]
        else:
          - turn: next
  end_bout:
    text: The table is cleared and hands are filled, the attacker's first and the defender's last.
    do:
      - {if: taking, say: "{defender} picks up {on_table}."}
      - for_each: pile in bouts
        do:
          - {put: pile, from: pile, on: defender.hand if taking else discards}
      - set: {on_table: [], unbeaten: []}
      - for_each: player in around(attacker) - defender + defender
        do:
          - {put: hand_size - count(player.hand), from: deck, on: player.hand}
      - for_each: player in players where count(player.hand) == 0
        do:
          - {leave: player, for: round}
      - {if: count(players) == 0, end_match: seats, because: no fool}
      - {if: count(players) == 1, end_match: seats - players, because: one fool}
      - start_bout: left_of(defender) if taking or defender not in players else defender

moves:
  attack:
    text: Lay a card for the defender to beat.
    typed: [attack, play]
    takes: {card: {type: card, where: attacking(player) and may_add(card)}}
    prefer: (20 if count(deck) > 0 and attacks > 0 else 40) - 2 * power(card) # good cards are kept back
    do: [add_attack, go_on]
  pass:
    text: Add nothing more to the attack.
    typed: [pass, done]
    if: attacking(player) and attacks > 0
    refusal: Only an attacker may pass, once the attack has begun.
    obvious: yes
    prefer: 0 if count(deck) > 0 else -100 # at the end, every card shed counts
    do:
      - add: {passed: player}
      - go_on
  beat:
    text: Cover an attack with a higher card of its suit, or a trump.
    typed: [beat, defend, play]
    takes: {card: {type: card, where: defending(player)}}
    if: any other in unbeaten where beats(card, other)
    refusal: "{card} does not beat {unbeaten}."
    prefer: 0 - power(card)
    do:
      - let: {beaten: "highest other in unbeaten where beats(card, other) by power(other)"}
      - {put: card, from: player.hand, on: zone_of(beaten)}
      - set: {on_table: on_table + card, unbeaten: unbeaten - beaten, passed: []}
      - go_on
  transfer:
    text: Before you have beaten any, add a card of the same rank and pass the attack to the next player.
    takes: [card]
    if: >-
      transfers and defending(player) and may_add(card) and count(unbeaten) == attacks
      and count(left_of(player).hand) > attacks and attacks < hand_size
    prefer: 10 - power(card) # better than beating with the same card
    do: [add_attack, start_bout, go_on]
  take:
    text: Give up the defence. The attackers may still add cards, and you pick them all up.
    if: defending(player)
    prefer: -100 # below any card
    do:
      - set: {taking: yes}
      - go_on

rules:
  the-deal:
    text: Each player gets {hand_size} cards. The bottom card is turned up and shows trumps.
    after: set_up
    do:
      - set: {trumps: last(deck).suit}
      - {reveal: last(deck), saying: Trumps are shown by}
      - {turn_over: last(deck), face: up}
      - for_each: player in players
        do:
          - {put: hand_size, from: deck, on: player.hand}
      - let: {held: together(each of p.hand for p in players)}
      - let: {least: lowest card in held where card.suit == trumps by power(card)}
      - {if: least != none, turn: holder(least)}
  first-attack:
    text: Whoever holds the lowest trump attacks first.
    after: start_play
    do:
      - start_bout: turn
  fewest-cards-lead:
    text: Whoever holds the fewest cards is ahead.
    adjust: standing
    to: 0 - count(player.hand)

examples:
  - name: a beaten attack is discarded, and the defender attacks next
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 7H 9S KC, Bo: 9H 6S 8C}, rest: out, set: {trumps: spades}}
    steps:
      - Ann: attack 7H
      - {Bo: play 8C, refused: does not beat}
      - Bo: beat 9H
      - {Ann: play KC, refused: no rank}
      - Ann: pass
      - expect: {turn: Bo, count: {discards: 2}}
  - name: a defender who takes gets what is added too, and does not attack
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 7H KC, Bo: 6H 8C, Cy: 7D AS}, rest: out, set: {trumps: spades}}
    steps:
      - Ann: attack 7H
      - Bo: take
      - Ann: pass
      - Cy: attack 7D
      - expect: {turn: Cy, hand: {Bo: 6H 8C 7H 7D}}
  - name: the last with cards is the fool
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 7H, Bo: 6S 8C}, rest: out, set: {trumps: spades}}
    steps:
      - Ann: attack 7H
      - Bo: 6S
      - expect: {winners: [Ann]}
  - name: with transfers, the same rank passes the attack on
    players: [Ann, Bo, Cy]
    options: {transfers: yes}
    given: {turn: Ann, hand: {Ann: 7H KC, Bo: 7C 8C, Cy: 9H 9C}, rest: out, set: {trumps: spades}}
    steps:
      - Ann: attack 7H
      - Bo: transfer 7C
      - Cy: beat 9C
      - Cy: beat 9H
      - expect: {turn: Ann, count: {discards: 4}}
