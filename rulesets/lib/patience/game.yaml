name: Patience
text: >-
  A game for one. Build each suit up from its Ace on a foundation. In the columns, build downwards in
  alternate colours.
family: Patience
phrases: lib/patience/phrases
extends: [lib/patience/layout, lib/patience/judgement]
without: [dealer, direction, hand, score, rounds]
needs:
  - {that: packs == 1, refusal: "A patience has one foundation for each suit, so it takes one pack."}

words:
  ending: [solved, stuck, gave up]

variables:
  moves_made: {type: number, shown: Moves}
  most_home: {type: number, text: The most cards that have been home at once.}
  may_undo: {type: yes/no, text: Whether there is a move to take back that showed no new card.}

values:
  plain_sailing:
    text: Whether every card that is still out could go home with no other move.
    is: (all pile in columns where in_order(pile)) and count(together(places)) == 52
  in_order:
    text: Whether a column is all face up, with no card on a lower one.
    takes: {pile: zone}
    is: >-
      not face_down(last(pile))
      and all n in range(2, count(pile)) where height(item(pile, n)) >= height(item(pile, n - 1))
  can_go_on:
    text: Whether there is anything left to do.
    is: any card in loose where best_place(card) != none
  places: {text: Every pile that a card may be moved to., type: zones, is: foundations + columns + cells}

actions:
  deal:
    text: Lays out the shuffled pack. Each game says how.
  shift:
    text: Moves a card, with those that lie on it, and turns up the one that it uncovers.
    takes: {card: card, to: zone}
    do:
      - let: {source: zone_of(card)}
      - {put: reversed(carried(card)), from: source, on: to}
      - set: {last_moved: card}
      - {if: face_down(first(source)), turn_up: first(source)}
      - {if: to in foundations, reach_home: card}
  turn_up:
    text: A card that lay face down is uncovered.
    takes: [card]
    do:
      - {turn_over: card, face: up}
      - say: "{card} is turned up."
      - set: {idle: 0, may_undo: no}
  reach_home:
    text: A card has been put on its foundation.
    takes: [card]
    do:
      - {if: cards_home > most_home, set: {most_home: cards_home, idle: 0}}
  begin_move:
    text: Counts a move, and notes how things stand for `undo`.
    do:
      - set: {may_undo: no}
      - mark
      - set: {may_undo: yes}
      - add: {moves_made: 1, idle: 1}
  finish:
    text: Ends the game, which is won if it was solved.
    takes: {because: ending}
    do:
      - record: {cards home: cards_home}
      - {end_match: players if because == solved else none, because: "{because}"}

moves:
  move:
    text: Move a card, with any that lie on it, to a pile.
    typed: [move, m]
    takes:
      card: {type: card, from: loose, where: in_demand(card), refusal: "{card} is buried, or out of sight."}
      to: {type: zone, from: places, where: "fits(card, to)"}
    # Bots and hints use the shorter move below, which finds the pile for them.
    useful: no
    do: [begin_move, shift]
  play:
    text: Move a card to the best place that it has.
    typed: [move, m, play]
    takes:
      card: {type: card, from: loose, refusal: "{card} is buried, or out of sight."}
    if: best_place(card) != none
    refusal: "{card} has nowhere to go."
    counts_as: {move: {to: best_place(card)}}
    useful: may_help(card) and helps(card, best_place(card))
    obvious: best_place(card) in foundations and safe_at_home(card)
    prefer: liking(card, best_place(card))
  undo:
    text: Take back your last move, unless it showed you a card.
    conduct: yes
    if: may_undo
    refusal: Only the last move can be taken back, and not if it showed you a card.
    do: [rewind]
  give-up:
    text: End the game unsolved.
    typed: [give up, resign]
    useful: hopeless
    # Above any liking for a move.
    prefer: 1000
    do:
      - finish: '"gave up" if can_go_on else stuck'

rules:
  the-deal:
    text: The pack is shuffled and laid out.
    after: set_up
    do: [deal]
  playing-out:
    text: Once nothing is in the way, the rest of the cards go home by themselves and the game is won.
    whenever: plain_sailing
    do:
      - for_each: card in sorted card in together(columns + cells) by height(card)
        do:
          - shift: {to: foundation(card.suit)}
      - finish: solved
  most-home-leads:
    text: The more cards are home, the better.
    adjust: standing
    to: cards_home
