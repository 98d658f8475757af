name: Shedding
text: >-
  Lay a card that matches the top of the pile by suit or rank, or else draw.
  The first player with no cards wins the round.

options:
  hand_size: {type: number, default: 7, min: 1, max: 200, text: Cards dealt to each player.}

words:
  rank: []
  suit: []
  colour: []
  reason: [deal, stuck, choice, pot, fine]
  ending: [went out, last one left, stalled]

zones:
  pile: {seen_by: everyone, text: "The cards laid, the latest on top."}

variables:
  named_suit: {type: suit, shown: Named, text: "What a wild card named, until the next play."}
  covered: {type: card, text: The card that was on top before the latest play.}
  laid_by: {type: player, text: Who made the latest play of this round.}
  pot: {type: number, shown: Pot, text: The cards owed by whoever does not pass them on.}
  pot_cards: {type: cards, text: "The cards that made the pot, the latest last."}
  pot_by: {type: player, text: Who last added to the pot.}
  skips_due: {type: number, reset: turn, text: How many players the end of this turn will pass over.}
  next_up: {type: player, reset: turn, text: "Who plays next, if a card has said so."}
  mid_play: {type: yes/no, reset: turn, text: Whether the cards of a play are still being carried out.}
  was_stuck: {type: yes/no, reset: turn, text: Whether the player on turn has drawn for want of a card to play.}
  turns_to_miss: {type: number, per: player, shown: Turns to miss}
  taken: {type: cards, per: player, text: What a player's latest draw brought.}
  last_winner: {type: player, reset: match, text: Who won the last round.}

values:
  # What a card is
  wild: {text: Whether a card goes on anything and names a suit., takes: [card], is: no}
  plus: {text: How many cards it adds to the pot., takes: [card], is: 0}
  skips: {text: How many players it skips., takes: [card], is: 0}
  reverses: {text: Whether it turns the direction of play., takes: [card], is: no}
  special:
    text: Whether a card has any effect.
    takes: [card]
    is: wild(card) or plus(card) > 0 or skips(card) > 0 or reverses(card)
  points: {text: What a card counts when hands are scored., takes: [card], is: number(card.rank)}
  in_sequence: {text: Whether a card's rank has a place in a run., takes: [card], is: card.suit != none}
  can_start_pile: {text: Whether it may be the card turned up after the deal., takes: [card], is: yes}

  # The table
  top: {text: The top card of the pile., is: first(pile)}
  suit_in_force:
    text: The suit that was named, or else the top card's.
    is: top.suit if named_suit == none else named_suit
  suit_word: {text: What this game calls a suit., type: text, is: '"suit"'}

  # What may be laid
  matches:
    text: Whether a card goes on the pile when there is no pot.
    takes: [player, card]
    is: wild(card) or card.suit == suit_in_force or card.rank == top.rank or suit_in_force == none
    refusal: "{card} does not go on {top}. The {suit_word} to follow is {suit_in_force}."
  joins:
    text: Whether a card may be added to these cards in one play.
    takes: [player, cards, card]
    is: no
    refusal: "{card} cannot be laid together with {cards}."
  answers:
    text: Whether these cards, as one play, may be laid on a live pot.
    takes: [player, cards]
    is: no
    refusal: "The pot of {pot} cannot be passed on with {cards}."
  can_answer:
    text: Whether a card answers the pot, alone or with all the cards that may join it.
    takes: [player, card]
    is: >-
      answers(player, [card])
      or answers(player, [card] + (each other in player.hand where other != card and joins(player, [card], other)))
    refusal: "The pot of {pot} cannot be passed on with {card}. If nothing passes it on, type `draw`."
  can_lay:
    text: Whether a play may begin with this card.
    takes: [player, card]
    is: can_answer(player, card) if pot > 0 else matches(player, card)
  can_play:
    text: Whether a player holds a card that they could lay.
    takes: [player]
    is: any card in player.hand where can_lay(player, card)
  must_play: {text: Whether a player who can play has to., takes: [player], is: no}

  # Drawing and turns
  deal_size: {text: How many cards a player is dealt., takes: [player], is: hand_size}
  take_count:
    text: How many cards a player really takes when told to take `count`.
    takes: {player: player, count: number, reason: reason}
    is: count
  draws_until_playable:
    text: Whether a player who cannot play draws until a card fits, and stays on turn.
    takes: [player]
    is: no
  pot_waits:
    text: Whether the pot waits for this player to answer or draw it. Otherwise they take it at once.
    takes: [player]
    is: can_play(player)
  misses_turn:
    text: Whether the turn passes this player by when it reaches them.
    takes: [player]
    is: player.turns_to_miss > 0
  starter: {text: Who plays first in a round., is: left_of(dealer)}

  # Winning
  side: {text: A player and those who win with them., takes: [player], type: players, is: "[player]"}
  points_against:
    text: What the cards of all the other players count.
    takes: [player]
    is: sum of (sum of points(card) for card in p.hand) for p in players where p != player
  prize: {text: What winning the round scores., takes: {winner: player}, is: 1}
  match_over: {text: Whether the round just scored was the last., is: yes}
  champions:
    text: Who wins the match if it ends now. The highest score does, unless nobody has scored.
    is: each player in in_match where player.score > 0 and player.score == (highest of p.score for p in in_match)

  # For the sensible bot
  liking:
    text: How much the sensible bot likes a play. It sheds all it can, saves wild cards and stays in its long suit.
    takes: [player, cards]
    is: >-
      20 * count(cards) - (30 if wild(first(cards)) else 0)
      + 2 * (count card in player.hand where card.suit == last(cards).suit and card not in cards)
      + (40 if count(next_after(player).hand) <= 2 and hinders(first(cards)) else 0)
  hinders:
    text: Whether a card keeps the next player from playing.
    takes: [card]
    is: plus(card) > 0 or skips(card) > 0 or reverses(card)

actions:
  # The deal
  deal:
    text: Deals each player their hand, one card at a time from the dealer's left.
    do:
      - let: {circle: around(left_of(dealer))}
      - for_each: lap in range(1, highest of deal_size(p) for p in circle)
        do:
          - for_each: player in circle where deal_size(player) >= lap
            do: [deal_card]
  deal_card:
    text: Deals one card.
    takes: [player]
    do:
      - if: count(deck) > 0
        then: [{put: 1, from: deck, on: player.hand}]
        else: [run_out]
  turn_up:
    text: Turns up a card to start the pile. One that may not start it goes under the deck.
    do:
      - if: any card in deck where can_start_pile(card)
        then:
          - while: not can_start_pile(first(deck))
            do: [{put: 1, from: deck, under: deck}]
          - {put: 1, from: deck, on: pile}
          - {reveal: top, saying: "{dealer} deals and turns up"}
        else: [run_out]

  # A play
  lay:
    text: A whole play, in turn or out of it. It lays the cards, carries them out and ends the turn.
    takes: [player, cards]
    do:
      - {if: turn != player, turn: player}
      - set: {covered: top, laid_by: player, named_suit: none}
      - {put: cards, from: player.hand, on: pile}
      - {if: count(player.hand) == 0, go_out: player}
      - resolve
      - {if: turn == player, end_turn: player}
  resolve:
    text: Carries out the cards of one play.
    takes: [player, cards]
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
    do:
      - {if: plus(card) > 0, add_to_pot: plus(card)}
      - {if: reverses(card), then: [reverse]}
      - {if: skips(card) > 0, skip: skips(card)}
  name_suit:
    text: Asks a player for the suit that must follow.
    takes: [player]
    do:
      - ask: player
        question: Which {suit_word}?
        for: suit
        prefer: count card in player.hand where card.suit == choice and not wild(card)
      - set: {named_suit: answer}

  # Turns
  skip:
    text: Notes that the next players are passed over. The count passes over the player whose turn it was.
    takes: {count: {type: number, default: 1}}
    do:
      - add: {skips_due: count}
  reverse:
    text: Turns the direction of play. The reverses of one play are announced together.
    do:
      - set: {direction: counterclockwise if direction == clockwise else clockwise}
      - {if: not mid_play, say: "Play now goes {direction}."}
  go_next:
    text: Notes who plays next, whatever the order.
    takes: [player]
    do:
      - set: {next_up: player}
  miss_turn:
    text: Makes a player miss their next turn, whenever it comes.
    takes: [player]
    do:
      - add: {player.turns_to_miss: 1}
      - say: "{player} will miss a turn."
  lose_turn:
    text: A turn to be missed has come. A pot that faces the player is taken as well.
    takes: [player]
    do:
      - set: {player.turns_to_miss: "max(player.turns_to_miss - 1, 0)"}
      - say: "{player} misses this turn."
      - {if: pot > 0, take_pot: player}
  end_turn:
    text: Hands the turn on from this player, past those who are skipped or miss it.
    takes: [player]
    do:
      - let: {next: player}
      - if: skips_due > 0
        then:
          - repeat: skips_due
            do:
              - set: {next: next_after(next)}
              - {if: next == player, set: {next: next_after(next)}}
          - let: {skipped: "first_few(others(player), skips_due)"}
          - say: '{skipped} {"is" if count(skipped) == 1 else "are"} skipped.'
          - {if: skips_due > count(skipped) and count(skipped) > 1, say: "The count goes round again, as far as {next}."}
      - set: {next: next_up if next_up != none and next_up in players else next_after(next)}
      - if: pot > 0 and not pot_waits(next)
        then:
          - take_pot: next
          - say: "{next} is passed over."
          - set: {next: next_after(next)}
      - while: misses_turn(next)
        do:
          - lose_turn: next
          - set: {next: next_after(next)}
      - start_turn: next
  start_turn:
    text: Gives a player the turn.
    takes: [player]
    do:
      - turn: player
      - {if: pot > 0, say: "{player} faces a pot of {pot}."}

  # The pot
  add_to_pot:
    text: Raises the pot that the next player faces.
    takes: {count: number, player: player, card: card}
    do:
      - add: {pot: count, pot_cards: card}
      - set: {pot_by: player}
  take_pot:
    text: A player takes the whole pot, which is then gone.
    takes: [player]
    do:
      - take: {count: pot, reason: pot, cause: pot_by}
      - drop_pot
  drop_pot:
    text: Empties the pot.
    do:
      - set: {pot: 0, pot_cards: [], pot_by: none}

  # Drawing
  take:
    text: A player takes cards from the deck, for a reason. `cause` is the player who made them.
    takes:
      count: number
      player: player
      reason: {type: reason, default: fine}
      cause: {type: player, default: none}
    do:
      - let: {due: "take_count(player, count, reason)"}
      - let: {got: "first_few(deck, due)"}
      - {put: due, from: deck, on: player.hand}
      - if: count(got) < due
        then:
          - refill
          - let: {more: "first_few(deck, due - count(got))"}
          - {put: more, from: deck, on: player.hand}
          - add: {got: more}
      - set: {player.taken: got}
      - say: '{player} draws {plural(count(got), "card")}.'
      - {if: count(got) > 0, reveal: got, to: player, saying: You drew}
      - {if: count(got) < due, then: [run_out]}
  stuck:
    text: A player who cannot play, and faces no pot, draws.
    takes: [player]
    do:
      - set: {was_stuck: yes}
      - if: draws_until_playable(player)
        then: [draw_until_playable]
        else: [{draw_one: {reason: stuck}}]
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
          - {if: count(deck) == 0, then: [refill]}
          - let: {fit: "first card in deck where can_lay(player, card)"}
          - take: {count: "max(count(deck), 1) if fit == none else place_in(deck, fit)", reason: stuck}
          - {if: can_play(player), then: [stop]}
          - {if: count(player.taken) == 0, then: [end_turn, stop]}
  refill:
    text: Shuffles the pile, less its top card, into the deck.
    do:
      - if: count(pile) > 1
        then:
          - {put: all_but_first(pile), from: pile, on: deck}
          - shuffle: deck
          - say: The pile is shuffled into a new deck.
  run_out:
    text: A card was needed and there is none. Play goes on without it.
  swap_hands:
    text: Two players exchange hands.
    takes: {player: player, other: player}
    do:
      - rotate: "[player.hand, other.hand]"
      - say: "{player} and {other} swap hands."
  expose:
    text: Shows everyone a player's present cards.
    takes: [player]
    do:
      - {reveal: player.hand, saying: "{player} shows"}
  pass_hands:
    text: Every hand passes one player along, the way play is going.
    do:
      - rotate: each of p.hand for p in around(turn)
      - say: All hands pass {direction}.

  # Endings
  go_out:
    text: A player has laid their last cards, and wins the round before those take effect.
    takes: [player, cards]
    do:
      - say: "{player} goes out."
      - last_cards
      - finish_round: player
  last_cards:
    text: What the cards that end a round still do. Normally nothing.
    takes: [player, cards]
  knock_out:
    text: A player leaves the match. Their hand goes under the deck, and a pot that faces them is dropped.
    takes: [player]
    do:
      - {put: player.hand, from: player.hand, under: deck}
      - leave: player
      - {if: count(in_match) <= 1, end_match: in_match, because: last one left}
      - {if: count(players) <= 1, finish_round: {winner: none, because: last one left}}
      - {if: turn == player and pot > 0, say: "The pot of {pot} is dropped."}
      - {if: turn == player, then: [drop_pot, end_turn]}
  score_round:
    text: Scores a round. `winner` is none if nobody won it.
    takes: {winner: player}
    do:
      - let: {won: prize(winner)}
      - for_each: player in side(winner)
        do: [{add: {player.score: won}}]
      - {if: count(side(winner)) == 1, say: '{winner} wins the round and scores {plural(won, "point")}.'}
      - {if: count(side(winner)) > 1, say: '{side(winner)} win the round and score {plural(won, "point")} each.'}
  finish_round:
    text: Ends the round, scores it, and starts the next or ends the match.
    takes: {winner: player, because: {type: ending, default: went out}}
    do:
      - set: {last_winner: winner}
      - score_round
      - {if: match_over, finish_match: because}
      - end_round
  finish_match:
    text: Ends the match on the scores so far.
    takes: {because: ending}
    do:
      - {end_match: champions, because: "{because}"}

moves:
  play:
    text: Lay a card from your hand.
    takes:
      cards: {type: cards, where: "can_lay(player, choice)", joins: "joins(player, cards, choice)"}
    if: pot == 0 or answers(player, cards)
    refusal: "The pot of {pot} cannot be passed on with {cards}."
    prefer: liking(player, cards)
    do: [lay]
  draw:
    text: Draw from the deck, or take the pot that faces you.
    useful: pot > 0 or not can_play(player)
    prefer: -100
    do:
      - if: pot > 0
        then: [take_pot, end_turn]
        else:
          - if: can_play(player)
            then: [{draw_one: {reason: choice}}]
            else: [stuck]

rules:
  the-deal:
    text: The cards are shuffled and dealt, and one is turned up to start the pile.
    after: set_up
    do:
      - deal
      - {if: count(pile) == 0, then: [turn_up]}
      - start_turn: starter
  no-needless-draw:
    text: A player who must play, and can, may not draw.
    forbid: move draw
    if: must_play(player) and can_play(player)
  noted-late:
    text: A skip that comes when the turn has already passed hits the player who has it.
    whenever: skips_due > 0 or next_up != none
    do:
      - end_turn: last_before(turn)
  stalled-round:
    text: If the rules leave nobody a move, the round ends with no winner. If nobody has laid a card, so does the match.
    instead_of: stalled
    do:
      - {if: laid_by == none, finish_match: stalled}
      - finish_round: {winner: none, because: stalled}
  who-leads:
    text: Among equal scores, the smallest hand is in the lead.
    adjust: standing
    to: 1000 * value - count(player.hand) if player in in_match else -1000000000
