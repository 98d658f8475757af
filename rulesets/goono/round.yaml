name: The round
text: The pack, the deal, drawing and winning.
extends: [lib/shedding, lib/standard-pack]

options:
  rounds: {type: number, default: 1, min: 1, max: 100, clause: G7, text: Rounds in a match.}
  jokers: {type: number, default: 2, min: 0, max: 40, clause: G1, text: Jokers in all.}
  dealer: {type: player, default: 1, clause: G2, text: Who deals the first round.}
  dealer_moves: {type: yes/no, default: no, clause: G2, text: Whether the deal passes left each round.}

words:
  rank: [{joker: {typed: JOKER}}]

cards:
  - {rank: joker, copies: jokers}

zones:
  pile: {seen_by: everyone, clause: G10, text: Anyone may look through the pile.}

variables:
  dealt: {type: number, per: player, text: How many cards a player was dealt.}
  big_deal: {type: yes/no, text: Whether anyone was dealt 14 cards or more.}
  been_under_seven:
    type: yes/no
    per: player
    text: Whether a player has held fewer than 7 cards since a big deal.

rules:
  first-card:
    clause: G2
    text: The card turned up has no effect. One with no suit goes under the deck, and the next is turned.
    forbid: can_start_pile
    if: card.suit == none
  deal-passes-left:
    clause: G2
    text: With `dealer_moves`, the deal passes left after each round. Otherwise one player deals them all.
    after: between_rounds
    if: dealer_moves
    do:
      - set: {dealer: left_of(dealer)}
  count-the-deal:
    clause: [G16, G35]
    text: A deal of 14 cards or more to anyone is a big deal.
    before: start_play
    do:
      - for_each: player in players
        do:
          - set: {player.dealt: count(player.hand)}
          - {if: player.dealt >= 14, set: {big_deal: yes}}
  under-seven:
    clause: [G16, G35]
    text: After a big deal, the swap and the royal flush open up to a player who has held fewer than 7 cards.
    whenever: big_deal and count(player.hand) < 7 and not player.been_under_seven
    do:
      - set: {player.been_under_seven: yes}
  play-if-you-can:
    clause: G5
    text: A player who can play must.
    allow: must_play
    if: pot == 0
  draw-until-you-can:
    clause: G6
    text: A player who cannot play draws until a card is playable, and is still on turn.
    allow: draws_until_playable
  all-the-rounds:
    clause: [G7, G33]
    text: >-
      The first to lay their last card wins the round at once, and that play has no effect.
      A win scores 1, and the highest score after round {rounds} takes the match.
    forbid: match_over
    if: round < rounds
  no-cards-left:
    clause: [G8, G9]
    text: >-
      An empty deck is refilled from the pile. If even that yields no card, the round ends and nobody wins it.
    after: run_out
    if: not round_decided
    do:
      - say: There is no card left to draw, so nobody wins the round.
      - finish_round: {winner: none, because: no cards left}
