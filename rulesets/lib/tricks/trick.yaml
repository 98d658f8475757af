name: The trick
text: What may be played to a trick, and who wins it.
extends: lib/suits-and-ranks

words: {rank: [], suit: []} # a game's cards fill them in

zones:
  pile: {seen_by: everyone, laid_out: row, shown: Trick, text: The trick being played.}
  won: {per: player, shown: Cards won, text: The tricks that a player has won.}

variables:
  named_trumps: {type: suit, text: The suit that was chosen or turned up as trumps.}
  trumps_broken: {type: yes/no, text: Whether a trump has been played this round.}
  tricks: {type: number, per: player, shown: Tricks, text: How many tricks a player has won this round.}
  taken: {type: number, per: player, shown: Points taken, text: The points in this round's tricks.}

values:
  trumps: {text: "The trump suit, if there is one.", is: named_trumps, shown: Trumps}
  is_trump: {text: Whether a card is a trump., takes: [card], is: trumps != none and card.suit == trumps}
  strength: {text: How high a card is in its suit., takes: [card], is: order(card.rank)}
  power:
    text: How high a card is, with every trump above all the rest.
    takes: [card]
    is: strength(card) + (50 if is_trump(card) else 0) # more than any strength
  points: {text: What a card counts for whoever wins it., takes: [card], is: 0}
  suit_led: {text: The suit of the trick's first card., is: last(pile).suit}
  holds_suit:
    text: Whether a player holds a card of this suit.
    takes: [player, suit]
    is: any card in player.hand where card.suit == suit
  only_trumps:
    text: Whether a player holds nothing but trumps.
    takes: [player]
    is: all card in player.hand where is_trump(card)
  can_win:
    text: Whether a card could win this trick at all.
    takes: [card]
    is: card.suit == suit_led or is_trump(card)
  winning_card:
    text: The card that is winning the trick so far. Of two alike, the first played is.
    is: highest card in reversed(pile) where can_win(card) by power(card)
  beats:
    text: Whether a card would be winning the trick once played.
    takes: [card]
    is: count(pile) == 0 or (can_win(card) and power(card) > power(winning_card))
  trick_winner:
    text: Who played the winning card.
    is: item(reversed(around(turn)), place_in(pile, winning_card))
  first_trick:
    text: Whether no trick has been won yet this round.
    is: all player in players where count(player.won) == 0
  can_lay: {text: Whether the player may play this card now., takes: [player, card], is: yes}

actions:
  lay:
    text: A card goes on the trick, and the turn passes.
    takes: [player, card]
    do:
      - {put: card, from: player.hand, on: pile}
      - {if: is_trump(card), set: {trumps_broken: yes}}
      - turn: next_after(player)
  win_trick:
    text: The player takes the trick and leads the next.
    takes: [player]
    do:
      - let: {cost: sum of points(card) for card in pile}
      - add: {player.tricks: 1, player.taken: cost}
      - {if: cost == 0, say: "{player} wins the trick with {winning_card}."}
      - {if: cost != 0, say: "{player} wins the trick with {winning_card}, and {plural(cost, 'point')}."}
      - {put: pile, from: pile, on: player.won}
      - turn: player

rules:
  follow-suit:
    text: You must follow suit if you can.
    forbid: can_lay
    if: count(pile) > 0 and card.suit != suit_led and holds_suit(player, suit_led)
