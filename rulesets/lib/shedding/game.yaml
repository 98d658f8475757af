name: Shedding
text: >-
  Lay a card that matches the top of the pile by suit or rank, or else draw.
  The first player with no cards wins the round.
family: Shedding
phrases: lib/shedding/phrases

extends:
  - lib/shedding/cards
  - lib/shedding/pile
  - lib/shedding/hands
  - lib/shedding/pot
  - lib/shedding/turns
  - lib/shedding/deal
  - lib/shedding/endings

mistakes:
  last_player: last_before(player) for the seat before, or laid_by for whoever made the latest play
  top_card: top
  previous_card: beneath(card)
  last_card: card for the one just laid, or beneath(card) for the one under it
  discard_pile: pile
  winner: '"after: score_round" for a rule that sees the winner. Later they are last_winner'
  loser: '"after: lose_round" for a rule in which player is each loser'
  skip_next: skip
  after round_end: '"after: score_round"'
  after end_round: '"after: score_round"'
  after win: '"after: score_round"'
  after play_card: '"after: effect"'

variables:
  was_stuck:
    type: yes/no
    reset: turn
    text: Whether the player on turn has drawn for want of a card to play.

values:
  must_play: {text: Whether a player who can play has to., takes: [player], is: no}
  draws_until_playable:
    text: Whether a player who cannot play draws until a card fits, and stays on turn.
    takes: [player]
    is: no
  blocked:
    text: Whether there is nothing to draw and nobody can play.
    is: cards_to_draw == 0 and pot == 0 and (all p in players where not can_play(p))
  liking:
    text: >-
      How much the sensible bot likes a play. It sheds all it can, saves wild cards and stays in its long
      suit.
    takes: [player, cards]
    # Bots weigh moves on one scale, on which a card shed is worth 20: a call is near 1000 and a draw -100.
    # So a wild card is worth keeping one other for, and stopping a player who is nearly out is worth two.
    is: >-
      20 * count(cards) - (30 if wild(first(cards)) else 0)
      + 2 * (count card in player.hand where card.suit == last(cards).suit and card not in cards)
      + (40 if count(next_after(player).hand) <= 2 and hinders(first(cards)) else 0)

actions:
  lay:
    text: A whole play, in turn or out of it. It lays the cards, carries them out and ends the turn.
    takes: [player, cards]
    also: {card: last(cards)}
    do:
      - {if: turn != player, turn: player}
      - set: {covered: top, covered_suit: suit_in_force, named_suit: none, laid_by: player, last_play: cards}
      - set: {has_played: yes}
      - {put: cards, from: player.hand, on: pile}
      - if: count(player.hand) == 0
        then:
          - set: {player.had_cards: no}
          - go_out
      - resolve
      - {if: turn == player, end_turn: player}
  resolve:
    text: Carries out the cards of one play.
    takes: [player, cards]
    also: {card: last(cards)}
    do:
      - {if: any card in cards where wild(card), name_suit: player}
      - let: {going: direction}
      - set: {mid_play: yes}
      - for_each: card in cards
        do: [effect]
      - set: {mid_play: no}
      - {if: direction != going, say: "Play now goes {direction}."}
  effect:
    text: Carries out one card.
    takes: [player, card]
    also: {cards: last_play}
    already_changed: {top: "Write `card` for the card just laid, and `beneath(card)` for the one under it."}
    do:
      - {if: plus(card) > 0, add_to_pot: plus(card)}
      - if: reverses(card)
        then: [reverse]
      - {if: skips(card) > 0, skip: skips(card)}
  stuck:
    text: A player who cannot play, and faces no pot, draws.
    takes: [player]
    do:
      - set: {was_stuck: yes}
      - if: draws_until_playable(player)
        then: [draw_until_playable]
        else:
          - draw_one: {reason: stuck}
  draw_one:
    text: A player draws one card, by need or by choice, which ends the turn.
    takes: {player: player, reason: reason}
    do:
      - take: {count: 1, reason: reason}
      - end_turn
  draw_until_playable:
    text: A player draws until a card fits. If none does, the turn ends.
    takes: [player]
    do:
      - while: yes
        do:
          - if: count(deck) == 0
            then: [refill]
          # A player who could not go out on their one card can lay it as soon as they have another.
          - let: {held_back: "any card in player.hand where can_lay(player, card)"}
          - let: {fit: "first card in deck where held_back or can_lay(player, card)"}
          - take: {count: "max(count(deck), 1) if fit == none else place_in(deck, fit)", reason: stuck}
          - if: can_play(player)
            then: [stop]
          - if: count(player.taken) == 0
            then: [end_turn, stop]

moves:
  play:
    text: Lay a card from your hand.
    takes:
      cards:
        type: cards
        where: can_lay(player, choice)
        joins: joins(player, cards, choice) and may_follow(player, cards, choice)
    if: (pot == 0 or answers(player, cards)) and may_part_with(player, cards)
    also: {card: last(cards)}
    prefer: liking(player, cards)
    do: [lay]
  draw:
    text: Draw from the deck, or take the pot that faces you.
    typed: [draw, pick up, draw a card, take a card]
    useful: pot > 0 or not can_play(player)
    obvious: not can_play(player)
    prefer: -100 # below any play
    do:
      - if: pot > 0
        then: [take_pot, end_turn]
        else:
          - if: can_play(player)
            then:
              - draw_one: {reason: choice}
            else: [stuck]

rules:
  nobody-can-move:
    text: When there is nothing to draw and nobody can play, a `draw` ends the round, and nobody wins it.
    before: move draw
    if: blocked
    do:
      - say: There is nothing to draw and nobody can play.
      - finish_round: {winner: none, because: no cards left}
  going-in-circles:
    text: When the same few cards only go round, a `draw` ends the round, and nobody wins it.
    before: move draw
    if: refills >= 50 and cards_to_draw < 10 # an ordinary round refills the deck once or twice
    do:
      - say: The same few cards keep going round, so nobody wins the round.
      - finish_round: {winner: none, because: no cards left}
  no-needless-draw:
    text: A player who must play, and can, may not draw.
    forbid: move draw
    if: must_play(player) and can_play(player)
