name: Asks and looks
text: >-
  A 2 buys a card from another hand, and a 7 buys a look at one. Either must be claimed before the next play.
extends: goono/round

options:
  go_fish: {type: yes/no, default: yes, clause: G17, text: Whether a 2 lets its player ask for a card.}

variables:
  asks: {type: number, per: player, shown: Cards to ask for, text: The asks that a player has left.}
  looks: {type: number, per: player, shown: Hands to look at, text: The looks that a player has left.}
  claimants: {type: players, text: Those with an ask or a look open.}
  claims_since: {type: number, text: When the latest 2 or 7 was laid.}
  appellant: {type: player, text: Who lost an ask or a look to the latest play and may appeal.}
  lost_asks: {type: number, text: The asks that an appeal would bring back.}
  lost_looks: {type: number, text: The looks that an appeal would bring back.}
  looked_at:
    type: players
    text: Whose hands have been looked at since the latest 7, so that bots look only once.

values:
  held_of:
    text: The cards of one rank that a player holds.
    takes: {player: player, rank: rank}
    is: each card in player.hand where card.rank == rank
  may_ask_for:
    clause: G17
    text: Whether a player may ask for this rank.
    takes: {player: player, rank: rank}
    is: number(rank) > 0 and count(held_of(player, rank)) > 0
    refusal: Ask for a number card, 2 to 10, of a rank that you hold.
  has_asks_for:
    clause: G19
    text: Whether a player has laid enough 2s for this many cards.
    takes: {player: player, wanted: number}
    is: wanted <= player.asks
    refusal: You may ask for one card for each 2 that you have just laid, and no more.
  has_looks_for:
    clause: G20
    text: Whether a player has laid enough 7s for this many looks.
    takes: {player: player, wanted: number}
    is: wanted <= player.looks
    refusal: You have too few looks. Each 7 buys one, until the next card is played.

actions:
  open_claims:
    text: Gives a player asks and looks until the next play.
    takes: {player: player, more_asks: {type: number, default: 0}, more_looks: {type: number, default: 0}}
    do:
      - add: {player.asks: more_asks, player.looks: more_looks}
      - {if: player not in claimants, add: {claimants: player}}
  announce_claims:
    text: Tells the table of a player's asks and looks.
    takes: [player]
    do:
      - {if: player.asks > 0, say: '{player} may ask for {plural(player.asks, "card")}.'}
      - {if: player.looks > 0, say: '{player} may look at {plural(player.looks, "hand")}.'}
  spend_claims:
    text: Takes asks and looks from a player, by default all of them.
    takes: {player: player, asks_left: {type: number, default: 0}, looks_left: {type: number, default: 0}}
    do:
      - set: {player.asks: asks_left, player.looks: looks_left}
      - {if: asks_left + looks_left == 0, set: {claimants: claimants - player}}
  fetch:
    clause: [G17, G18, G19]
    text: >-
      The nearest holder of a rank gives as many as they can, and later players make up the rest. A last card
      is only shown.
    takes: {player: player, rank: rank, wanted: number}
    do:
      - let: {missing: wanted}
      - for_each: giver in others(player)
        do:
          - let: {due: "min(missing, min(count(held_of(giver, rank)), count(giver.hand) - 1))"}
          - if: due > 0
            then: [hand_over]
          - add: {missing: 0 - due}
          - if: missing == 0
            then: [stop]
          - if: count(held_of(giver, rank)) > 0
            reveal: giver.hand
            to: player
            saying: "{giver} keeps their last card:"
      - say: 'Nobody gives {player} any {"" if missing == wanted else "further "}{rank}.'
  hand_over:
    clause: G17
    text: >-
      A holder gives cards of a rank, and chooses them one by one if they hold more. The others learn only the
      rank.
    takes: {giver: player, player: player, rank: rank, due: number}
    do:
      - let: {may_choose: "count(held_of(giver, rank)) > due"}
      - for_each: nth in range(1, due)
        do:
          - ask: giver
            question: Which {rank} do you give to {player}?
            from: held_of(giver, rank) if may_choose else first(held_of(giver, rank))
            as: gift
            secret: yes
          - {put: gift, from: giver.hand, on: player.hand}
          - say: '{giver} gives {player} {"one" if nth == 1 else "another"} {rank}.'
          - {reveal: gift, to: player, saying: You got}
  look_at:
    clause: G20
    text: A player spends one look on a hand.
    takes: {player: player, target: player}
    do:
      - spend_claims: {asks_left: player.asks, looks_left: player.looks - 1}
      - add: {looked_at: target}
      - {reveal: target.hand, to: player, saying: "{target} holds"}

moves:
  ask:
    clause: [G17, G19]
    text: After your 2, ask for a number card of a rank that you hold. Name one rank for each 2, or fewer.
    who: anyone
    takes:
      ranks:
        type: list of rank
        where: has_asks_for(player, 1) and may_ask_for(player, choice)
        joins: has_asks_for(player, count(ranks) + 1) and may_ask_for(player, choice)
    useful: count(claimants) > 0 and player.asks > 0
    prefer: 600 # before any play, which would lose the ask
    eager: 70 # otherwise the bot waives it
    do:
      - spend_claims: {looks_left: player.looks}
      - for_each: rank in distinct(ranks)
        do:
          - fetch: {wanted: count other in ranks where other == rank}
  look:
    clause: G20
    text: After your 7, look at a player's hand. Each 7 buys one look.
    who: anyone
    takes: {target: player}
    if: count(claimants) > 0 and player.looks > 0
    refusal: You have no look. Each 7 buys one, until the next card is played.
    useful: target not in looked_at
    prefer: 600 - count(target.hand) # as urgent as an ask, and the smallest hand first
    eager: 100 # always
    do: [look_at]
  look-at-several:
    clause: G20
    text: After several 7s, look at that many hands at once.
    typed: look
    who: anyone
    conduct: yes
    takes:
      target: player
      more:
        type: players
        where: has_looks_for(player, 2)
        joins: has_looks_for(player, count(more) + 2)
    if: has_looks_for(player, 2)
    counts_as: {look: {target: target}}
    do:
      - for_each: target in [target] + more
        do: [look_at]
  waive:
    clause: G25
    text: Give up your ask or look, so that nobody has to wait.
    who: anyone
    if: count(claimants) > 0 and player in claimants
    refusal: You have no ask or look to give up.
    prefer: 500 # after an ask or a look
    eager: 100 # a bot never keeps the table waiting
    do: [spend_claims]
  appeal:
    clause: G26
    text: Ask the table to give back the ask or look that you lost to the latest play.
    who: anyone
    conduct: yes
    if: player == appellant
    refusal: You may appeal once, and only for an ask or look that you lost to the latest play.
    do:
      - set: {appellant: none}
      - vote: May {player} have the lost ask or look back?
        voters: others(player)
        share: half
        bots: voter in side(player) or count(player.hand) > count(voter.hand)
        then:
          - open_claims: {more_asks: lost_asks, more_looks: lost_looks}
          - announce_claims

rules:
  twos-and-sevens:
    clause: [G15, G17, G20]
    text: 2s, if `go_fish` is on, and 7s are cards with an effect.
    allow: special
    if: card.rank == 7 or (go_fish and card.rank == 2)
  twos-ask:
    clause: [G17, G18, G19]
    text: >-
      Each 2 lets its player `ask` for a number card of a rank that they hold. The nearest holder hands one
      over, but only shows a last card.
    after: effect
    if: go_fish and card.rank == 2 and count(player.hand) > 0
    do:
      - open_claims: {more_asks: 1}
  sevens-look:
    clause: G20
    text: Each 7 lets its player `look` at one hand.
    after: effect
    if: card.rank == 7 and count(player.hand) > 0
    do:
      - open_claims: {more_looks: 1}
      - set: {looked_at: []}
  claims-open:
    clause: G25
    text: The turn passes at once, and the ask or look stays open until the next card is played.
    after: resolve
    if: count(claimants) > 0
    do:
      - set: {claims_since: now}
      - announce_claims
  three-seconds:
    clause: G25
    text: >-
      After a 2 or a 7, the others wait 3 seconds before they play, unless the ask or look is used or waived.
    forbid: move play
    # `now` is in milliseconds.
    if: count(claimants) > 0 and laid_by in claimants and player != laid_by and now < claims_since + 3000
  claims-lapse:
    clause: [G25, G26]
    text: >-
      An unused ask or look is lost when the next card is played. If another player played it, you may
      `appeal`.
    before: lay
    if: count(claimants) > 0 or appellant != none
    do:
      - set: {appellant: laid_by if laid_by in claimants and laid_by != player else none}
      - set: {lost_asks: appellant.asks, lost_looks: appellant.looks}
      - if: appellant != none and count(cards) < count(player.hand)
        say: "{appellant} was too slow to ask or look, and may appeal."
      - for_each: claimant in claimants
        do:
          - spend_claims: claimant
  claims-leave:
    clause: [G25, G41]
    text: Nobody waits for the ask or look of a player who has left.
    before: knock_out
    do: [spend_claims]
