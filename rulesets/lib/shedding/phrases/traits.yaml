name: What a card is
text: Cards by what they do, and what a sentence can make of them.

phrases:
  terms:
    keeps: It keeps any other effect that it has.

  # A pack that has cards by these names prefers its own.
  named:
    wild card: {also: ["wild(s) [card(s)]", "wildcard(s)"], is: wild(card), has: effect, prefer: -1}
    skip card: {also: ["skip(s) [card(s)]"], is: skips(card) > 0, has: effect, prefer: -1}
    reverse card: {also: ["reverse(s) [card(s)]"], is: reverses(card), has: effect, prefer: -1}
    draw card: {also: ["(draw|+|pick up|pickup) card(s)"], is: plus(card) > 0, has: effect, prefer: -1}
    + {number} card:
      also: ["(draw|+|pick up) {number} [card(s)]", "(draw|+|pick up) {number:several}"]
      reads: +<number> card
      is: plus(card) == <number>
      has: effect
      prefer: -1
      unlisted: yes
  several:
    2s: {is: 2, reads: "2"}
    3s: {is: 3, reads: "3"}
    4s: {is: 4, reads: "4"}
    5s: {is: 5, reads: "5"}
    6s: {is: 6, reads: "6"}
  sort:
    special card:
      also: ["(special|action|power|effect|trick) card(s)", specials]
      is: special(card)
      has: effect
      settles: A special card is any that has an effect.

  is: [is, "{acts_as}", "{counts_as}", "(should|shall|will|is to) be", "{may_be} (used|played) as"]
  not: [does not, doesnt, "no longer", wont, will not]
  may_be: [can be, "(can|may) [now|always|also] be", is allowed to be]
  played: [played, "(played|put|laid|layed|placed|dropped|thrown|chucked|used) [down]"]
  on:
    "on":
      also: ["[right|straight] (on [to]|onto|upon|(on top|ontop) of|after)", just after, following]
      has: covering
  # The card underneath, however that is put.
  onto:
    "{on} {cards}": {reads: <cards>}
    "{lying}":
  lying:
    when the top card is {cards}:
      also:
        - when the (top card [of the pile]|card on top|(last|previous) card [played]) (is|was) {cards}
        - when (theres|there is) {cards} (on top [of the pile]|showing)
        - when {cards} is (on top [of the pile]|showing|the top card)
      reads: <cards>
  at_will:
    - at any time
    - ([at] (any time|anytime)|whenever [you (want|like)])
    - no matter (what|whats) [card] [is] [on top|showing]
    - (no matter what|whatever|regardless of [what]) the (top card|suit|colour) [is]
    - (even (if|when) (it|they) doesnt match|without matching)
    - regardless of [the] (suit|colour) [(or|and) (number|rank)]
  anything:
    - anything
    - anything (at all|else|you (want|like))
    - everything
    - whatever [you (want|like)]
    - any [other] (card|colour|suit) [at all|you (want|like)]
    - any (colour|suit) or (number|rank)
    - any (card|number) [,] [of|and] any (colour|suit)
  direction:
    - the direction
    - "[the] (direction|order|rotation|flow) [of [the] (play|game|turns)]"
    - "[the] (turn|play|playing|game) (order|direction)"
    - the play
    - (the (direction|way)|which way) (were|we is|play is|its|it is) goes
    - play

  # "Sixes shall reverse."
  will: [will, "(shall|should|is going to|is gonna|always|all|each|both)"]

  trait:
    "{will} {trait}": {reads: <trait>, prefer: -2, unlisted: yes}
    is wild:
      also: ["[{is}] [a] (wild(s) [card(s)]|wildcard(s)|crazy) [too|as well]"]
      example: Nines are wild.
      settles: It goes on anything, and its player names what must follow.
      rules: [{allow: wild, if: <cards>}]
    skips the next player:
      also:
        - "[now|also|all|both|will] skip(s) [[over] {next_one}|(a|1) (player|turn)|{next_ones} turn]"
        - ({is} [a]|[into] a) (skip(s)|miss a turn) [card(s)] [too|as well]
        - (jump(s)|hop(s)) [over] {next_one}
      example: A 5 skips the next player.
      settles: [Each such card in a play skips one more., <keeps>]
      rules: [{adjust: skips, if: <cards>, to: 1}]
    skips the next {number} players:
      also: ["(skip(s)|jump(s)) [over] [the] [next] {number} [players [turns]]"]
      example: A 6 skips the next 2 players.
      between: [2, 19]
      settles: The count passes over whoever played it.
      rules: [{adjust: skips, if: <cards>, to: <number>}]
    skips the next player and makes them draw {count}:
      also: ["skip(s) {next_one} and ((make(s)|force(s)) them [to]|they [{modal}]) {draws} {count}"]
      unlisted: yes
      rules:
        - {adjust: skips, if: <cards>, to: 1}
        - after: effect
          if: <cards>
          do:
            - take: {count: <count>, player: next_after(player)}
    skips everyone else:
      also: ["skip(s) ({all}|{rest})"]
      extends: lib/shedding/deeds
      settles: Whoever played it goes again.
      rules: [{after: effect, if: <cards>, do: [play_again]}]
    reverses the direction:
      also:
        - "[now|also|all|both|will] reverse(s) [{direction}|the game|it|things]"
        - "[now|also|will] (change(s)|switch(es)|flip(s)|swap(s)) ({direction}|directions)"
        - (change(s)|switch(es)|flip(s)|swap(s)) (which|the) way (we|play|it) goes
        - turn(s) {direction} (around|round)
        - send(s) {direction} (backwards|[back] the (other|opposite) (way|direction))
        - ({is} [a]|[into] a) [uno] (reverse(s)|reversal(s)) [card(s)] [too|as well]
      example: Every 3 reverses the direction.
      settles: <keeps>
      rules: [{allow: reverses, if: <cards>}]
    is a + {number} card:
      also:
        - "{is} [a|worth] (+|draw|pick up|pickup|take) ({number}|{number:several}) [card(s)] [{formerly}]"
        - "[into] a (+|draw|pick up) {number} [card]"
        - add(s) {number} to the (pot|stack)
      reads: is a +<number> card
      example: A red 4 is a +3.
      between: [1, 50]
      settles: The next player takes that many and loses the turn, unless the game lets them pass it on.
      rules: [{adjust: plus, if: <cards>, to: <number>}]
    does nothing:
      also:
        - "[now] does nothing [special|at all]"
        - "{not} does anything [special|at all]"
        - (has no|{not} has (a|any)|lose(s) (their|its)) [special] (effect(s)|power(s)|ability|abilities)
        - is [now|just] [a] (normal|ordinary|plain|regular) [card(s)|number(s)|number card(s)]
        - (isnt|is not|is no longer) special
        - is [now|just] [a] (useless|dud(s)|blank(s)|powerless|disabled|turned off)
        - "{not} work(s)"
        - (stop(s)|is no longer|isnt) (doing anything|working)
      example: A 7 does nothing.
      has: negation
      without: effect
      settles: It loses every effect, and matches and scores as before.
      rules:
        - {prevent: effect, if: <cards>}
        - {forbid: [wild, reverses, special], if: <cards>}
        - {adjust: [plus, skips], if: <cards>, to: 0}
        # A card with no suit could otherwise never be laid.
        - {adjust: matches, if: <cards>, to: value or card.suit == none}
    is not wild:
      also: ["(isnt|is not|is no longer) [a] wild(s) [card(s)]"]
      has: negation
      without: effect
      rules:
        - {forbid: wild, if: <cards>}
        - {adjust: matches, if: <cards>, to: value or card.suit == none}
    does not skip:
      also: ["{not} skip(s) [anyone|{next_one}]"]
      has: negation
      without: effect
      rules: [{adjust: skips, if: <cards>, to: 0}]
    is no draw card:
      also:
        - "{not} make(s) (you|anyone|{next_one}|players) {draws} [cards]"
        - (isnt|is not|is no longer) [a] (draw|+|pick up) card(s)
      has: negation
      without: effect
      unlisted: yes
      rules: [{adjust: plus, if: <cards>, to: 0}]
    does not reverse:
      also: ["{not} reverse(s) [{direction}]"]
      has: negation
      without: effect
      rules: [{forbid: reverses, if: <cards>}]
    is worth {worth}:
      also:
        - "[{when_held}] [{is}] [now|only|each] worth {worth} [each|apiece] [{formerly}|{when_scored}]"
        - "{is} {worth:points_worth} [each|apiece] [{when_scored}]"
        - (count(s) [for]|has a (value|score) of) {worth} [each|apiece] [{when_scored}]
      example: Every 9 is worth 20 points.
      settles: That is when the cards left in hands are counted.
      rules: [{adjust: points, if: <cards>, to: <worth>}]
    goes on anything:
      also:
        - ({may_be} {played}|[can|may] goes|[can] [always] play(s)) {on} {anything} [{at_will}]
        - "{may_be} {played} {at_will} [{on} {anything}]"
        - (can always be {played}|is always playable)
        - (match(es)|is playable on) {anything}
        - "{not} (has|need(s)) to match [the top card]"
      example: A 3 goes on anything.
      settles: It names nothing. It is still played in turn, and does not answer cards that are owed.
      rules: [{allow: matches, if: <cards>}]
    goes on {under:cards}:
      also: ["({may_be} {played}|(can|may) goes) {on} {under:cards}"]
      prefer: -1
      settles: It goes on whatever it went on before as well.
      rules: [{allow: matches, if: <cards> and <under(top)>}]
    "{perk}":
      reads: means that whoever played it <perk>
      prefer: -1
      unlisted: yes
      has: [actor, in_play, turn]
      terms: {who: player, everyone: around(player), doer: whoever played it}
      settles: <each_card>
      rules:
        - {after: effect, if: <cards>, do: <do>}
        - after: last_cards
          do:
            - for_each: card in cards where <cards>
              do: <final>
    swaps:
      also: ["swap(s) [hand(s)|card(s)]"]
      refuse: It does not say what is swapped with whom. Say "swaps hands with the next player", or the like.
  formerly: [instead, "(instead of|not|rather than) [a] [+] {former:number} [card(s)|points]"]
  when_held: [in your hand, "[if|when] [left|still] in (your|a|the) hand"]
  when_scored: [at the end, "at the end of {round}", (when|in|for) scoring, "{when_held}", against you]
  next_one:
    - the next player
    - "[the] (next|following) (player|one)"
    - (the player after you|(whoever (is|goes|comes)|whoevers) next)
  next_ones: [the next players, "[the] (next|following) players", the next]
  worth:
    "{points_worth}":
    "{number}": {reads: <number> point(s), unlisted: yes}
    "- {number}": {is: -<number>, reads: -<number> points, unlisted: yes}
    nothing: {also: [no points], is: 0, reads: 0 points}
    double: {also: [twice as much], is: 2 * value}
  points_worth:
    "{number} point(s)": {also: ["{number} points"]}
    "- {number} points": {is: -<number>, reads: -<number> points, unlisted: yes}

  causes:
    means that:
      also: ["(mean(s) [that]|=|,)", "[now|also] (make(s)|force(s)|cause(s)|let(s)|allow(s)) [it so [that]]"]
      has: [actor, in_play, turn, you, subject]
      # In "a 2 makes you pick up", you are seldom the one who played it.
      without: penalty
      terms: {everyone: around(player), doer: whoever played it, lone_doer: whoever played it}
      settles: <each_card>
      rules:
        - {after: effect, if: <cards>, do: <do>}
        - after: last_cards
          do:
            - for_each: card in cards where <cards>
              do: <final>
  modal:
    to: {unlisted: yes}
