name: Asks and looks
text: A 2 buys a card from another hand, and a 7 buys a look at one. Either must be claimed before the next play.
extends: goono/round

options:
  go_fish: {type: yes/no, default: yes, clause: G17, text: Whether a 2 lets its player ask for a card.}

variables:
  asks: {type: number, per: player, shown: Asks, text: Cards that a player may still ask for.}
  looks: {type: number, per: player, shown: Looks, text: Hands that a player may still look at.}
  claimants: {type: players, text: Those with an ask or a look open.}
  claims_since: {type: number, text: When the latest 2 or 7 was laid.}
  appellant: {type: player, text: Who lost an ask or a look to the latest play and may appeal.}
  lost_asks: number
  lost_looks: number

values:
  may_ask_for:
    clause: G17
    text: Whether a player may ask for this rank.
    takes: {player: player, rank: rank}
    is: number(rank) > 0 and (any card in player.hand where card.rank == rank)
    refusal: Ask for a number card, 2 to 10, of a rank that you hold.
  has_asks_for:
    clause: G19
    text: Whether a player has laid enough 2s for this many cards.
    takes: {player: player, wanted: number}
    is: wanted <= player.asks
    refusal: Each 2 that you have just laid buys one card.

actions:
  open_claims:
    text: Gives a player asks and looks until the next play.
    takes: {player: player, more_asks: {type: number, default: 0}, more_looks: {type: number, default: 0}}
    do:
      - add: {player.asks: more_asks, player.looks: more_looks}
      - {if: player not in claimants, add: {claimants: player}}
  spend_claims:
    text: Takes asks and looks from a player, by default all of them.
    takes: {player: player, asks_left: {type: number, default: 0}, looks_left: {type: number, default: 0}}
    do:
      - set: {player.asks: asks_left, player.looks: looks_left}
      - {if: asks_left + looks_left == 0, set: {claimants: claimants - player}}
  fetch:
    clause: [G17, G18, G19]
    text: The nearest holder hands over one card of a rank, of which `wanted` are still wanted. A last card is only shown.
    takes: {player: player, rank: rank, wanted: number}
    do:
      - for_each: giver in others(player)
        do:
          - let: {held: each card in giver.hand where card.rank == rank}
          - if: count(held) > 0 and count(giver.hand) == 1
            then:
              - {reveal: held, to: player, saying: "{giver} keeps their last card:"}
          - if: count(held) > 0 and count(giver.hand) > 1
            then:
              - let: {must_give: "min(wanted, count(giver.hand) - 1)"}
              - ask: giver
                question: Which {rank} do you give to {player}?
                from: held if count(held) > must_give else first_few(held, 1)
                as: gift
                secret: yes
              - {put: gift, from: giver.hand, on: player.hand}
              - say: "{giver} gives {player} one {rank}."
              - stop
      - say: Nobody gives {player} any {rank}.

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
    prefer: 600
    eager: 70
    do:
      - spend_claims: {looks_left: player.looks}
      - let: {unserved: ranks}
      - for_each: rank in ranks
        do:
          - fetch: {wanted: count other in unserved where other == rank}
          - set: {unserved: all_but_first(unserved)}
  look:
    clause: G20
    text: After your 7, look at a player's hand. Each 7 buys one look.
    who: anyone
    takes: {target: player}
    if: count(claimants) > 0 and player.looks > 0
    refusal: You have no look. Each 7 buys one, until the next card is played.
    prefer: 600 - count(target.hand)
    eager: 100
    do:
      - spend_claims: {asks_left: player.asks, looks_left: player.looks - 1}
      - {reveal: target.hand, to: player, saying: "{target} holds"}
  waive:
    clause: G25
    text: Give up your ask or look, so that nobody has to wait.
    who: anyone
    if: count(claimants) > 0 and player in claimants
    refusal: You have no ask or look to give up.
    prefer: 500
    eager: 100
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

rules:
  twos-and-sevens:
    clause: [G15, G17, G20]
    text: 2s, if `go_fish` is on, and 7s are cards with an effect.
    allow: special
    if: card.rank == 7 or (go_fish and card.rank == 2)
  twos-ask:
    clause: [G17, G18, G19]
    text: >-
      Each 2 lets its player `ask` for a number card of a rank that they hold. The nearest holder hands one over,
      but only shows a last card.
    after: effect
    if: go_fish and card.rank == 2
    do:
      - open_claims: {more_asks: 1}
      - set: {claims_since: now}
      - say: "{player} may ask for a card."
  sevens-look:
    clause: G20
    text: Each 7 lets its player `look` at one hand.
    after: effect
    if: card.rank == 7
    do:
      - open_claims: {more_looks: 1}
      - set: {claims_since: now}
      - say: "{player} may look at a hand."
  three-seconds:
    clause: G25
    text: After a 2 or a 7, the others wait 3 seconds before they play, unless the ask or look is used or waived.
    forbid: move play
    if: count(claimants) > 0 and laid_by in claimants and player != laid_by and now < claims_since + 3000
  claims-lapse:
    clause: [G25, G26]
    text: An unused ask or look is lost when the next card is played. If another player played it, you may `appeal`.
    before: lay
    if: count(claimants) > 0 or appellant != none
    do:
      - set: {appellant: laid_by if laid_by in claimants and laid_by != player else none}
      - set: {lost_asks: appellant.asks, lost_looks: appellant.looks}
      - {if: appellant != none, say: "{appellant} was too slow to ask or look, and may appeal."}
      - for_each: claimant in claimants
        do: [{spend_claims: claimant}]
  claims-leave:
    clause: [G25, G41]
    text: Nobody waits for the ask or look of a player who has left.
    before: knock_out
    do: [spend_claims]
