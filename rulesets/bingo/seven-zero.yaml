name: Seven and zero
text: A 7 swaps two hands and a 0 passes them all, unless somebody slaps it first.
extends: bingo/slaps

variables:
  swap_due: {type: yes/no, reset: turn, text: Whether a 7 or 0 on top of the pile has still to act.}

values:
  swap_partner:
    clause: B23
    text: The nearest player from this one's seat, the way play is going, who had no part in a slap.
    takes: {player: player, pair: players}
    is: first p in others(player) where p not in pair
  cards_saved:
    text: How many cards fewer a player would hold after laying a card and taking this other player's hand.
    takes: {player: player, other: player}
    is: (centre_saves(player) if other == none else count(player.hand) - count(other.hand)) - 1

actions:
  wait_for_slaps:
    clause: [B23, B27]
    text: Play pauses, whatever the others hold. A slap takes over, unless it misses.
    do:
      - set: {slap_missed: yes}
      - while: slap_missed
        do:
          - set: {slap_missed: no}
          - pause: "Does anyone slap {top}?"
            for: [slap, slap-amiss, slap-the-twin, jump, play-out-of-turn]
            then:
              - {if: not slap_missed, stop: move}
  swap_with:
    clause: [B14, B23]
    text: A player swaps hands with another, or with the centre if there is no other.
    takes: {player: player, other: player}
    do:
      - if: other == none
        then: [swap_with_centre]
        else: [swap_hands]
  seven:
    clause: B14
    text: The player of a 7 must swap hands with another player or with the centre.
    takes: [player]
    do:
      - ask: player
        question: Swap hands with whom?
        from: others(player)
        or: centre
        prefer: cards_saved(player, choice)
      - swap_with: {other: answer}
  slapped_seven:
    clause: B23
    text: >-
      The player of the 7 beneath, then the slapper, swaps with the nearest other player. Your own is one
      swap.
    takes: [player]
    do:
      - let: {pair: "distinct([slapped, player])"}
      - for_each: swapper in pair
        do:
          - swap_with: {player: swapper, other: "swap_partner(swapper, pair)"}
  slapped_zero:
    clause: B24
    text: The slapper of a 0 may make any two players swap hands, and be one of them.
    takes: [player]
    do:
      - let: {behind: any p in players where count(p.hand) < count(player.hand)}
      - ask: player
        question: You may make two players swap hands. Who is the first?
        from: around(player)
        or: nobody
        as: one
        prefer: 1 if choice == (player if behind else none) else 0
      - if: one == none
        then: [stop]
      - ask: player
        question: With whom does {one} swap?
        from: others(one)
        as: other
        prefer: 0 - count(choice.hand)
      - swap_hands: {player: one}

rules:
  sevens-and-zeros-are-special:
    clause: [B14, B15]
    text: 7s and 0s are cards with an effect.
    allow: special
    if: card.rank in [7, 0]
  buried-seven-or-zero:
    clause: [B14, B15]
    text: >-
      Where a house rule gives several cards of one play their effect, a 7 or 0 beneath the last acts at once.
    after: effect
    if: card.rank in [7, 0] and card != last(last_play) and count(player.hand) > 0
    do:
      - if: card.rank == 7
        then: [seven]
        else: [pass_hands]
  seven-or-zero-on-top:
    clause: B23
    text: A 7 or 0 that ends a play waits for slaps before it acts.
    after: effect
    if: card.rank in [7, 0] and card == last(last_play)
    do:
      - set: {swap_due: yes}
  seven-and-zero:
    clause: [B14, B15, B23, B24]
    text: >-
      A 7 forces its player to swap hands, and on a 0 all hands pass along. Either can be slapped only before
      that happens, and then only the last slap takes effect.
    after: resolve
    if: swap_due
    do:
      - wait_for_slaps
      - set: {open_to_slaps: no}
      - if: top.rank == 7
        then:
          - if: slapped == none
            then: [seven]
            else: [slapped_seven]
        else:
          - if: slapped == none
            then: [pass_hands]
            else: [slapped_zero]
  slap-ends-catching:
    clause: [B12, B23]
    text: A player whose 7 or 0 is slapped can no longer be caught for the one card that it left them.
    before: slap_down
    if: count(laid_by.hand) == 1
    do:
      - set: {laid_by.lone_card: first(laid_by.hand)}
  bots-time-their-swaps:
    clause: [B14, B15]
    text: The sensible bot lays a 7 or a 0 when it would get a smaller hand.
    adjust: liking
    if: last(cards).rank in [7, 0] and count(player.hand) > count(cards)
    # A card saved is worth a little less than one laid. The floor of -4 keeps it from trading for ever.
    to: >-
      value + 15 * (max(-4, cards_saved(player, last_before(player))) if last(cards).rank == 0
      else max(0, highest of cards_saved(player, p) for p in others(player)))
  bots-keep-a-good-hand:
    clause: B23
    text: The sensible bot does not slap a 7 if the swap would leave it more cards.
    adjust: slap_liking
    if: card.rank == 7 and count(player.hand) > 1
    to: value if cards_saved(player, swap_partner(player, [laid_by, player])) >= -1 else -1
