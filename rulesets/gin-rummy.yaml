name: Gin Rummy
text: >-
  Two players draw and discard to make sets and runs, Aces low. The cards left over are deadwood. With
  {knock_at} or less you may knock, and score the difference once your opponent has laid off what they can on
  your melds. If theirs is no higher, they undercut you. No deadwood is gin. The first to {target} wins.
how_to_play: |
  Collect sets (three or four of a rank) and runs (three or more in a suit).
  The cards left over are your deadwood. Aces are low and count 1, and Jacks,
  Queens and Kings count 10.

    draw          the top card of the stock, or
    take          the top discard. Then
    discard KH    to end your turn, or
    knock KH      to discard and end the deal, with {knock_at} deadwood or less.
    pass          turns down the very first discard.

  Melds and lay-offs are arranged for you. The knocker scores the difference in
  deadwood, and {gin_bonus} more for gin (none at all). An opponent who has no more
  deadwood scores it instead, and {undercut_bonus} more. With two cards left in the stock,
  nobody scores. The first to {target} wins.
extends: lib/melds/draw-and-discard
players: 2

options:
  hand_size: {type: number, default: 10, min: 3, max: 10, text: Cards dealt to each player.}
  knock_at: {type: number, default: 10, min: 0, max: 10, text: The most deadwood that may knock.}
  gin_bonus: {type: number, default: 25, min: 0, max: 100, text: The bonus for going gin.}
  undercut_bonus: {type: number, default: 25, min: 0, max: 100, text: The bonus for an undercut.}

variables:
  first_offer: {type: yes/no, until: pick_up, text: Whether the first discard is still on offer.}

values:
  knock_limit: {text: The most deadwood that may knock in this deal., is: knock_at}
  held_deadwood: {shown: Deadwood, private: yes, takes: [player], is: deadwood(player.hand)}
  can_knock:
    text: Whether a player may knock by discarding this card.
    takes: [player, card]
    is: deadwood(player.hand - card) <= knock_limit
    refusal: That leaves more than {knock_limit} deadwood.
  undercuts:
    text: Whether the defender's deadwood beats the knocker's.
    takes: {defending: number, knocking: number}
    is: defending <= knocking

actions:
  show_melds:
    text: A player lays down their best melds. With `laying_off`, they also add to those on the table.
    takes: {player: player, laying_off: {type: yes/no, default: no}}
    do:
      - let: {ways: "valid_groups(player.hand, is_meld)"}
      - for_each: laid in melds where laying_off
        do:
          - add: {ways: "each way in valid_groups(player.hand + laid, is_meld) where count(laid - way) == 0"}
      - for_each: way in best_split(ways, points)
        do:
          - let: {laid: first laid in melds where first(laid) in way}
          - if: laid == none
            then:
              - lay_down: {cards: way, place: first_empty(melds)}
              - {reveal: sorted card in way by height(card), saying: "{player} melds"}
            else:
              - if: count(way) > count(laid)
                then:
                  - {reveal: way - laid, saying: "{player} lays off"}
                  - lay_down: {cards: way - laid, place: laid}
      - {reveal: player.hand, saying: "{player} is left with"}
  showdown:
    text: Both hands are laid down and the deal is scored. Nothing is laid off on gin.
    takes: [player]
    never_returns: "Write before: finish_round."
    do:
      - show_melds
      - let: {defender: next_after(player), knocking: total(player.hand)}
      - show_melds: {player: defender, laying_off: knocking > 0}
      - let: {defending: total(defender.hand)}
      - record: {knocker_deadwood: knocking}
      - if: knocking == 0
        then:
          - award: {amount: gin_bonus + defending, cause: "'gin'"}
          - finish_round
      - if: undercuts(defending, knocking)
        then:
          - award: {player: defender, amount: undercut_bonus + knocking - defending, cause: "'an undercut'"}
        else:
          - award: {amount: defending - knocking, cause: "'the knock'"}
      - finish_round

moves:
  pass:
    text: Turn down the first discard. If the dealer does so too, the other player draws from the stock.
    if: first_offer
    refusal: Only the first discard of a deal can be passed.
    do:
      - turn: next_after(player)
      - if: player == dealer
        then:
          - say: "{turn} draws from the stock."
          - pick_up: {player: turn, place: deck}
  knock:
    text: Discard a card and end the deal.
    takes:
      card: {type: card, where: "can_discard(player, card) and can_knock(player, card)"}
    if: ready_to_lay
    # No discard can help a hand that is further from the limit than its dearest card.
    useful: deadwood(player.hand) <= knock_limit + (highest of points(held) for held in player.hand)
    obvious: deadwood(player.hand - card) == 0
    prefer: 1 + knock_limit - deadwood(player.hand - card)
    do: [discard, showdown]

rules:
  ten-cards:
    text: Each player is dealt {hand_size} cards.
    adjust: cards_dealt
    to: hand_size
  offer-the-first-discard:
    text: The first discard is offered to the dealer's opponent, and then to the dealer.
    after: deal
    do:
      - set: {first_offer: yes}
  take-or-pass:
    text: Take the first discard, or pass.
    forbid: move draw
    if: first_offer
  dead-hand:
    text: When only two cards are left in the stock and nobody has knocked, nobody scores.
    before: end_turn
    if: count(deck) <= 2
    do:
      - say: The stock is down to two cards, so nobody scores.
      - finish_round

examples:
  - name: the first discard is offered to both, and then the dealer's opponent draws
    players: [Ann, Bo]
    steps:
      - {Bo: draw, refused: Take the first discard}
      - Bo: pass
      - Ann: pass
      - expect: {turn: Bo, count: {Bo: 11, Ann: 10, pile: 1}}
      - {Bo: take, refused: You have picked up}

  - name: a card that is taken cannot be thrown straight back
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 2C 9D KH, Bo: 3C 8D QH}, pile: 5S}
    steps:
      - {Ann: discard KH, refused: First draw}
      - Ann: take
      - {Ann: discard 5S, refused: just taken}
      - {Ann: knock 2C, refused: more than 10 deadwood}
      - Ann: discard KH
      - expect: {turn: Bo, top: KH}

  - name: the defender breaks up four of a kind to lay off two cards
    players: [Ann, Bo]
    given:
      turn: Ann
      hand: {Ann: 3H 4H 5H 9C 9D 9S JS QS KS KD, Bo: 6H 6C 6D 6S 7H 10S AC 2D 8C QD}
      pile: 2C
    steps:
      - Ann: take; knock KD
      - expect: {score: {Ann: 19, Bo: 0}, round: 2, dealer: Bo}

  - name: equal deadwood is an undercut
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 3H 4H 5H KD, Bo: 9C 9D 9S 2D}, pile: 2C}
    steps:
      - Ann: take; knock KD
      - expect: {score: {Ann: 0, Bo: 25}}

  - name: nothing is laid off on gin, and the target ends the match
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: AH 2H 3H KD, Bo: 9C 9D 9S 5H}, pile: 4H, set: {score: {Ann: 70}}}
    steps:
      - Ann: take; knock KD
      - expect: {score: {Ann: 100}, over: true, winners: [Ann]}

  - name: with two cards left in the stock, nobody scores
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 2C 9D KH, Bo: 3C 8D QH}, pile: 5S, deck: JC JD JH, rest: out}
    steps:
      - Ann: draw; discard JC
      - expect: {round: 2, score: {Ann: 0, Bo: 0}}
