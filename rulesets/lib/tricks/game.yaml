name: Tricks
text: >-
  Each player in turn plays a card to the trick, and follows suit if they can. The highest trump wins it, or
  else the highest card of the suit led, and its player leads the next.
family: Tricks
phrases: lib/tricks/phrases
extends: [lib/tricks/trick, lib/tricks/scoring]
sort_by: [card.suit, strength(card)]
without: [direction, deck]

values:
  wants_trick: {text: Whether a bot is trying to win this trick., takes: [player], is: yes}
  appeal:
    text: How much a bot likes this play. It wins as cheaply as it can, and ducks as high as it can.
    takes: [card]
    # 100 is more than any card's power, so it puts one kind of play before another.
    is: >-
      (strength(card) if wants_trick(turn) else 0 - power(card)) if count(pile) == 0
      else (100 + power(card) if not beats(card) else 0 - power(card)) if not wants_trick(turn)
      else 100 - power(card) if beats(card) and trick_winner not in side(turn)
      else 0 - power(card)

actions:
  deal:
    text: Deals each player this many cards, one at a time from the dealer's left.
    takes: {count: number}
    do:
      - repeat: count
        do:
          - for_each: player in around(left_of(dealer))
            do:
              - {put: 1, from: deck, on: player.hand}

moves:
  play:
    text: Play a card to the trick.
    takes:
      card: {type: card, where: "can_lay(player, card)"}
    prefer: appeal(card)
    do:
      - lay
      - {if: count(pile) == count(players), win_trick: trick_winner}
      - if: count(turn.hand) == 0
        then: [finish_round]
