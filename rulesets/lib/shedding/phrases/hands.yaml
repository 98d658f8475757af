name: Hands
text: Drawing, giving, discarding, showing, swapping and passing.

phrases:
  terms:
    emptied: Whoever is left with no cards goes out.

  cards_counted:
    "{number} card(s)":
      also: ["[a extra|another|a further] {number} [extra|more|penalty|new|additional] card(s) [each]"]
      between: [1, 50]
    1 card: {also: ["(a|another) [extra|penalty|new|single|additional] card [each]"], is: 1, unlisted: yes}
    a couple of cards: {is: 2, reads: 2 cards, unlisted: yes}
  count:
    "{cards_counted}":
    "{number}":
      also: ["[a extra|another] {number} [more|extra] [each]"]
      reads: <number> card(s)
      between: [1, 50]
      unlisted: yes
  # Cards out of one's own hand.
  spare:
    "{count}": {also: ["[any] {count} (from {own} hand|of {own} {choice})", "any {count}"]}
    any card: {also: ["any card [of {own} {choice}|from {own} hand]"], is: 1, reads: 1 card, unlisted: yes}
    "{number} of {own} cards": {reads: <number> card(s), between: [1, 50], unlisted: yes}
  from_deck: [from the deck, "(from|off) [the top of] the (deck|[draw|pick up] pile|stock|pack)"]
  keeps_the_turn:
    - but keeps their turn
    - "[,] (but|and) (still (play(s)|goes|get(s) (their turn|to (play|goes)))|doesnt {misses} their turn)"
  hand: [hand, "[whole|entire] (hand(s)|cards)"]
  gives: [gives, "(give(s)|pass(es)|hand(s)) [away|over]"]
  discards:
    - discards
    - (discard(s)|get(s) rid of|(throw(s)|chuck(s)) (away|out))
    - (chuck(s)|dump(s)|ditch(es)|toss(es)|bin(s)|shed(s))
  shows: [shows, "(show(s)|reveal(s)|expose(s))"]
  everybody: [everyone, "{all}", "{rest}", all]
  may: [may, can, is allowed to]
  whose:
    the hand of {whom}: {also: ["the (hand|cards) of {whom}"], reads: <whom>}
    "{owner} hand": {also: ["{owner} (hand|cards)"], reads: <owner>, unlisted: yes}
  owner:
    someones:
      also: ["(somebodys|anyones|anybodys|(someone|anyone) elses|(a|any|one|another) players)"]
      reads: a player of their choice
      first:
        - ask: <who>
          question: Which player do you choose?
          from: others(<who>)
          as: <local>chosen
          prefer: 0 - count(choice.hand)
      is: <local>chosen
      them: the chosen player
    the next players:
      also: [next players]
      reads: the next player
      first:
        - let: {<local>next: next_after(player)}
      is: <local>next
      them: the next player
      needs: actor
      without: many
    the previous players:
      reads: the previous player
      first:
        - let: {<local>previous: last_before(player)}
      is: <local>previous
      them: the previous player
      needs: actor
    the dealers: {reads: the dealer, is: dealer}
    their: {also: [that players], reads: <them>, is: <them>}
    your: {reads: <doer>, is: player, needs: you}
    "{names}": {is: <own>named_player, options: {<own>named_player: {type: player, default: <names>}}}
  ours: [their, our, your]
  all_hands: [all hands, "[all] [the|of the] hands", "(everyones|(every|each) [players]) (hand(s)|cards)"]
  travel: [pass, "(pass(es)|move(s)|rotate(s)|shift(s)|goes|(is|get(s)) (passed|moved|rotated|shifted))"]
  one_place: [one place, "[over|along|on|round|around] [by] one [place|seat|spot|player|step]", round, around]
  leftwards:
    - clockwise
    - "[to|to (the|their|your)] left"
    - to ({beside} (their|the|your) left|(their|the|your) left [hand] neighbour)
  way:
    to the left: {also: ["{leftwards}"], is: clockwise}
    to the right:
      also:
        - "[to|to (the|their|your)] right"
        - (counterclockwise|anticlockwise|(counter|anti) clockwise)
        - to ({beside} (their|the|your) right|(their|the|your) right [hand] neighbour)
      is: counterclockwise
    to the next player: {also: [along, "on", around, round, "in the direction of play"], is: direction}
    to the previous player: {is: clockwise if direction == counterclockwise else counterclockwise}

  perk:
    swaps hands with {whom}:
      also:
        - swap(s) (hands|{own} {hand}|all {own} cards|cards|hand) with {whom}
        - swap(s) with {whom}
        - "{pick} {whom:free_choice} to swap (hands|{own} {hand}|cards) with"
        - swap(s) (hands|{own} {hand}) (with|for) ({whom:whose}|{whom:owner})
      example: Whoever plays a 7 swaps hands with a player of their choice.
      has: handling
      needs: in_play
      without: many
      extends: lib/shedding/deeds
      do:
        - trade_hands: {player: <who>, partner: <whom>}
    may swap hands with {any_player}:
      also:
        - "{may} swap [hands|{own} {hand}|cards] with {any_player}"
        - "{may} {pick} {any_player} to swap (hands|{own} {hand}|cards) with"
      needs: in_play
      without: many
      unlisted: yes
      extends: lib/shedding/deeds
      do:
        - ask: <who>
          question: Swap hands with whom?
          from: others(<who>)
          or: nobody
          as: chosen
          prefer: 0 - count((<who> if choice == none else choice).hand)
        - trade_hands: {player: <who>, partner: chosen}
    looks at the hand of {whom}:
      also: ["[{may}] (look(s) at|see(s)|peek(s) at) {whom:whose}"]
      needs: in_play
      extends: lib/shedding/deeds
      do:
        - show_hand: {player: <whom>, viewers: <who>}

  deed:
    draws {count}:
      also:
        - ({draws}|take(s)|taking|grab(s)) {count} [{from_deck}] [as a penalty|{keeps_the_turn}]
        - pick(s) {count} up
        - pick(s) {count} {from_deck}
        - (pull(s)|collect(s)|is dealt) {count:cards_counted} {from_deck}
        - (get(s)|receive(s)|is given) {count:cards_counted} [{from_deck}]
      example: When a 9 is played, the next player draws 2.
      has: [penalty, drawing]
      needs: in_play
      settles: Drawing them does not cost a turn.
      do:
        - take: {count: <count>, player: <who>}
    draws:
      also: ["{draws} [another|one more]"]
      reads: draws 1 card
      has: [penalty, drawing]
      needs: in_play
      prefer: -1
      unlisted: yes
      settles: Drawing them does not cost a turn.
      do:
        - take: {count: 1, player: <who>}
    gives {spare} to {whoms}:
      also:
        - "{gives} {spare} [away|over] to {whoms}"
        - give(s) {whoms} {spare}
        - "{pick} {spare} to give [to] {whoms}"
        - "{pick} {whoms:free_choice} to give {spare} to"
      example: Whoever plays a 5 gives 2 cards to the previous player.
      has: [giving, handling]
      needs: in_play
      extends: lib/shedding/deeds
      settles: [The giver chooses the cards., <emptied>]
      do:
        - give_cards: {player: <who>, takers: <whoms>, count: <spare>}
    gives {spare} away:
      also: ["give(s) away {spare}", "give(s) {spare} away"]
      reads: gives <spare> to a player of their choice
      has: giving
      needs: in_play
      unlisted: yes
      extends: lib/shedding/deeds
      settles: [The giver chooses the cards., <emptied>]
      do:
        - ask: <who>
          question: Which player do you choose?
          from: others(<who>)
          as: taker
        - give_cards: {player: <who>, takers: taker, count: <spare>}
    may give {spare} to {any_player}:
      also: ["{may} {gives} {spare} to {any_player}", "{may} give {any_player} {spare}"]
      needs: in_play
      unlisted: yes
      extends: lib/shedding/deeds
      settles: [The giver chooses the cards., <emptied>]
      do:
        - ask: <who>
          question: Give to whom?
          from: others(<who>)
          or: nobody
          as: chosen
        - give_cards: {player: <who>, takers: chosen, count: <spare>}
    takes {count} from {whoms}:
      also:
        - (take(s)|steal(s)|draw(s)|grab(s)) {count} [at random] (from|off) {whoms}
        - (take(s)|steal(s)) {count} [at random] from {whoms:whose}
      needs: in_play
      extends: lib/shedding/deeds
      settles: [The cards are taken by chance., <emptied>]
      do:
        - steal_cards: {player: <who>, losers: <whoms>, count: <count>}
    discards {spare}:
      also: ["{discards} {spare}", "(throw(s)|chuck(s)) {spare} (away|out)", "{pick} {spare} to {discards}"]
      example: When an 8 is played, the player with the most cards discards a card.
      has: handling
      needs: in_play
      extends: lib/shedding/deeds
      settles: ["They choose the cards, which go under the pile with no effect.", <emptied>]
      do:
        - discard_cards: {player: <who>, count: <spare>}
    may discard {spare}:
      also: ["{may} {discards} [up to] {spare}", "{may} (throw|chuck) {spare} (away|out)"]
      needs: in_play
      unlisted: yes
      extends: lib/shedding/deeds
      settles: ["They choose the cards, which go under the pile with no effect.", <emptied>]
      do:
        - discard_cards: {player: <who>, count: <spare>, by_choice: yes}
    shows their hand to everyone:
      also:
        - "{shows} [all] ({own} {hand}|hand) [to {everybody}]"
        - "{shows} {everybody} [all] {own} {hand}"
        - let(s) {everybody} see {own} {hand}
      has: penalty
      settles: Everyone sees the cards that they hold just then.
      do:
        - expose: <who>
    # "Whoever is down to 2 cards shows them."
    shows what was spoken of:
      also: ["{shows} (it|them) [to {everybody}]"]
      reads: shows their hand to everyone
      has: penalty
      needs: held
      without: other
      unlisted: yes
      settles: Everyone sees the cards that they hold just then.
      do:
        - expose: <who>
    shows their hand to {whom}:
      also: ["{shows} {own} {hand} to {whom}", "{shows} {whom} {own} {hand}"]
      has: penalty
      extends: lib/shedding/deeds
      do:
        - show_hand: {player: <who>, viewers: <whom>}
    shows {spare} to everyone:
      also: ["{shows} {spare} [to {everybody}]", "{shows} {everybody} {spare}"]
      has: penalty
      extends: lib/shedding/deeds
      settles: They choose the cards.
      do:
        - show_cards: {player: <who>, count: <spare>}
    swaps:
      also: ["swap(s) [hand(s)|card(s)]"]
      refuse: It does not say what is swapped with whom. Say "swaps hands with the next player", or the like.
    gets {number}:
      also: ["get(s) [+] {number}"]
      refuse: It does not say whether these are cards or points.

  happening:
    all hands pass {way}:
      also:
        - "{all_hands} {travel} [{one_place}] {way} [[by] {one_place}]"
        - "[{all} [all] [{modal}]] (pass(es)|rotate(s)|move(s)|shift(s)) (hands|all hands) {way}"
        - "{all} [all] [{modal}] ({gives}|move(s)|rotate(s)) [all] {ours} {hand} [{one_place}] {way}"
        - "{all} [all] [{modal}] swap(s) hands {way}"
      example: When a 3 is played, all hands pass to the left.
      needs: in_play
      extends: lib/shedding/deeds
      settles: Left is clockwise.
      do:
        - send_hands: <way>
    "{owner} hand is shown":
      also: ["{owner} (hand|cards) (is|get(s)) (shown|revealed|exposed) [to {everybody}]"]
      reads: <owner> shows their hand to everyone
      unlisted: yes
      settles: Everyone sees the cards that they hold just then.
      do:
        - expose: <owner>
    "{one:who} and {other:who} swap hands":
      also: ["{one:who} and {other:who} [{modal}] swap [their] (hands|cards)"]
      needs: in_play
      without: [many, tied]
      unlisted: yes
      extends: lib/shedding/deeds
      do:
        - trade_hands: {player: <one>, partner: <other>}
    all hands pass:
      also:
        - "[all] [the] hands (pass|rotate|(is|get) passed)"
        - "[{all}] (pass(es)|rotate(s)) [their] hand(s)"
      reads: all hands pass to the next player
      needs: in_play
      unlisted: yes
      extends: lib/shedding/deeds
      do:
        - send_hands: direction
    everyone passes {spare} {way}:
      also: ["{all} [all] [{modal}] (pass(es)|give(s)|hand(s)) {spare} {way}"]
      prefer: 1
      needs: in_play
      extends: lib/shedding/deeds
      settles: [Everyone chooses their cards before any are passed., Left is clockwise.]
      do:
        - send_cards: {count: <spare>, way: <way>, first_giver: first(<everyone>)}

  spoken:
    spoken:
      settles: Anyone may call `breach PLAYER`. If most of the others agree, the fine is <number> card(s).
      rules:
        - before: judge_breach
          if: broken == "<name>"
          do:
            - say: "The rule is: <spoken>"
        - after: pay_fine
          if: broken == "<name>"
          do:
            - take: <number>
