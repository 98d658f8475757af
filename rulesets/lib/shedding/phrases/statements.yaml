name: Bans and setting up
text: Sentences that stand by themselves.

phrases:
  terms:
    every_card: That binds every card of a play, by the card that it would lie on.
    refused: Such a play is refused, with no fine.
    next_deal: It counts from the next deal, if it still stands then.

  cannot:
    - cannot
    - (cant|shouldnt|(can|may|must|should|shall) (not|never|no longer))
    - (isnt|is (not|never|no longer)) allowed to
    - is (forbidden|banned) to
  nobody_may:
    - nobody may
    - (you|players|we|a player|one) {cannot}
    - (youre|you is|were) (not|never) allowed to
    - (not allowed to|(youre|you is) banned from)
    - (nobody|no one|no player) (can|may|shall|should|is allowed to|gets to)
    - (doesnt|does not|never|no [more]|cant)
    - (its|it is) (illegal|forbidden|not allowed|against the rules) to
  is_banned:
    - is banned
    - (is (illegal|forbidden|prohibited|against the rules)|(isnt|is not) (allowed|playable|legal))
  you_may:
    - you may
    - (you|players|anyone|we) (can|may|is allowed to) [now|always]
    - youre allowed to
    - (its|it is) (ok|okay|fine|legal) to
  you_must: [you must, "(you|players|everyone|the next player) (must|has to|need(s) to|gotta)"]
  only: [may only be, "(can|may|must|should) only be", "(must|has to) be", only]
  you_only: [only, "(you|players) (can|may) only", "(youre|(you|players) is) only allowed to"]
  go_out:
    - go out on
    - (goes out|going out|finish|finishing|end|ending|win|winning|get out) [{ended}] (on|with|using)
    - (goes out|finish|win|end) [{ended}] by {plays}
    - (goes out|finish|win|end) [{ended}] when your (last|final) card is
  ended: [the round, "(the|a) (game|round|hand)", your hand]
  unable:
    - whoever cannot play
    - ({whenever} (you|{anyone})|{whoever}) (cant|can not) (play|goes) [a card|anything]
  last_card: [the last card, "[as|for] [your|their|the|a] (last|final|winning) card [you (play|lay)|played]"]

  size:
    "{number} card(s)":
      also:
        - "[only|just] [a hand of] {number} [card(s)] [{in_hand}] [{formerly}]"
        - "[a] {number} card hand(s) [{formerly}]"
      between: [1, 50]
    "{number} extra card(s)":
      also:
        - "{number} (extra|more|additional) [card(s)] [than (usual|normal)]"
        - "{number} card(s) (more|extra)"
        - a extra {number} [cards]
      is: value + <number>
      between: [1, 50]
    an extra card: {is: value + 1, reads: 1 extra card, unlisted: yes}
    "{number} fewer card(s)":
      also: ["{number} (fewer [card(s)]|card(s) fewer) [than (usual|normal)]"]
      is: max(value - <number>, 1)
      between: [1, 50]
  # Nobody "gets" fewer than this as their whole hand.
  whole_hand:
    "{number} cards":
      also: ["{number} cards [each] [{formerly}]", "a {number} card hand [{formerly}]"]
      between: [4, 50]
  starts_with:
    - starts with
    - "[{modal}|only] (start(s)|begin(s)) [off|out] [{round}|the game|the next round] (with|holding)"
    - "[{modal}|only] (is|get(s)|be) dealt"
  to_start: [to start, "(to (start|begin) [with]|at the (start|beginning))"]
  at_the_start: [at the start of each round, "at the (start|beginning) of ({round}|the game)", each round]

  statement:
    "{cards} cannot be played on {under:cards}":
      also:
        - "{cards} ({cannot} (be {played}|goes)|{not} goes|{is_banned}) {under:onto}"
        - "{nobody_may} {plays} {cards} [down] {under:onto}"
        - "{under:onto} [,] {nobody_may} {plays} {cards} [down|on it|on top [of it]]"
        - "{nobody_may} (follow|cover) {under:cards} with {cards}"
        - no [more] {cards} [allowed] {on} {under:cards}
        - "{plays} {cards} {on} {under:cards} {is_banned}"
        - "{cards} {on} {under:cards} {is_banned}"
        - "{cards} {cannot} follow {under:cards}"
        - "{under:cards} {cannot} be (followed|covered) (by|with) {cards}"
      example: You can't play a 3 on a 9.
      has: covering
      settles: <every_card>
      rules: [{forbid: may_cover, if: <cards> and <under(beneath)>}]
    "{cards} can only be played on {under:cards}":
      also:
        - "{cards} ({only} {played}|is only (allowed|playable)) {under:onto}"
        - "{cards} {cannot} (be {played}|goes) {on} anything (but|except|other than) {under:cards}"
        - "{nobody_may} {plays} {cards} {on} anything (but|except|other than) {under:cards}"
        - "{cards} ((can|may) only|must) follow {under:cards}"
        - "{you_only} {plays} {cards} [down] {under:lying}"
        - "{cards} ([can|may] only|must|has to) goes {under:onto}"
        - "{cards} ({may_be} {played}|[can|may] goes) only {on} {under:cards}"
        - "{cards} only {on} {under:cards}"
        - "{cards} ({may_be} {played}|[can|may] goes) {on} {under:cards} only"
        - "{you_may} {plays} {cards} only {under:onto}"
        - "{you_only} {plays} {cards} [down] {on} {under:cards}"
      example: A 9 can only be played on an even number.
      settles: [It must still match., <every_card>]
      rules: [{forbid: may_cover, if: <cards> and not (<under(beneath)>)}]
    only {cards} can be played on {under:cards}:
      also:
        - only {cards} ({may_be} {played}|[can|may] goes|is allowed) {on} {under:cards}
        - the only (thing|card(s)) (you can {plays}|that [can] goes) {on} {under:cards} is {cards}
        - "{under:cards} {only} (followed|covered) (by|with) {cards}"
        - "{on} {under:cards} [,] ({you_must}|(you|the next player) (can|may) only) {plays} {cards}"
        - "{you_only} {plays} {cards} [down] {on} {under:cards}"
      settles: [It must still match., <every_card>]
      rules: [{forbid: may_cover, if: <under(beneath)> and not (<cards>)}]
    # "You can only play X on Y" has both readings above, unless nobody could mean the second.
    you can only play a {named} on {broad}:
      also: ["{you_only} {plays} [{a}] {named} [down] {on} {broad}"]
      reads: a <named> can only be played on <broad>
      prefer: 1
      unlisted: yes
      settles: [It must still match., <every_card>]
      rules: [{forbid: may_cover, if: <named> and not (<broad(beneath)>)}]
    "{cards} cannot be played on each other":
      also:
        - "{cards} {cannot} (be {played}|goes) ({on} (each other|one another)|back to back)"
        - "{nobody_may} {plays} {cards} ({on} (each other|one another)|back to back)"
      reads: <cards> cannot be played on <cards>
      unlisted: yes
      settles: <every_card>
      rules: [{forbid: may_cover, if: <cards> and <cards(beneath)>}]
    "{known} cannot play {cards}":
      also: ["{known} {cannot} {plays} {cards}"]
      rules: [{forbid: may_cover, if: player == <known> and <cards>}]
    you can play {cards} on anything:
      also:
        - ({you_may} {plays}|play|put) {cards} [down] {on} {anything} [{at_will}]
        - "{you_may} {plays} {cards} [down] {at_will}"
        - you can always {plays} {cards}
      reads: <cards> goes on anything
      unlisted: yes
      settles: It names nothing. It is still played in turn, and does not answer cards that are owed.
      rules: [{allow: matches, if: <cards>}]
    you can play {cards} on {under:cards}:
      also: ["{you_may} {plays} {cards} [down] {on} {under:cards}"]
      reads: <cards> goes on <under>
      prefer: -1
      unlisted: yes
      settles: It goes on whatever it went on before as well.
      rules: [{allow: matches, if: <cards> and <under(top)>}]
    you can use {cards} as a wild card:
      also: ["{you_may} {plays} {cards} as [a] (wild(s) [card(s)]|wildcard(s))"]
      reads: <cards> is wild
      unlisted: yes
      settles: It goes on anything, and its player names what must follow.
      rules: [{allow: wild, if: <cards>}]
    the value of {cards} is {worth}:
      reads: <cards> is worth <worth>
      unlisted: yes
      settles: That is when the cards left in hands are counted.
      rules: [{adjust: points, if: <cards>, to: <worth>}]
    anything goes on {under:cards}:
      also:
        - (anything|any card) ({may_be} {played}|[can|may] goes) {on} {under:cards}
        - "{you_may} {plays} (anything|any card) {on} {under:cards}"
      prefer: 1
      settles: Cards that are owed must still be answered or drawn.
      rules: [{allow: matches, if: <under(top)>}]

    nobody may go out on {cards}:
      also:
        - "{nobody_may} {go_out} {cards} [{last_card}]"
        - "{nobody_may} has {cards} {last_card}"
        - "{nobody_may} {plays} {cards} ({last_card}|last|to (win|finish|goes out))"
        - "{last_card} {cannot} be {cards}"
        - "{go_out} {cards} {is_banned}"
        - no {cards} {last_card}
        - "{cards} {cannot} (end|finish|win) (the game|{round})"
        - ({round}|the game) {cannot} be (won|ended|finished) (on|with) {cards}
        - "{cards} {cannot} be [{played}] ({last_card}|last|to (win|finish|goes out))"
      example: You can't go out on a wild card.
      settles: <refused>
      rules: [{forbid: may_go_out_on, if: <cards>}]
    you can only go out on {cards}:
      also: ["({you_must}|you (can|may) only) {go_out} {cards}", "{last_card} {only} {cards}"]
      settles: Any other last play is refused, with no fine.
      rules: [{forbid: may_go_out_on, if: not (<cards>)}]
    "{known} cannot go out on {cards}":
      also: ["{known} {cannot} {go_out} {cards}"]
      settles: <refused>
      rules: [{forbid: may_go_out_on, if: player == <known> and <cards>}]

    everyone starts with {size}:
      also:
        - "[{all}|(we|lets) [all]|you|players] {starts_with} {size} [each] [{to_start}|{at_the_start}]"
        - "{at_the_start} [,] {all} {starts_with} {size} [each]"
        - "[{at_the_start} [,]] {all} get(s) {size:whole_hand} [{at_the_start}]"
        - hands start (at|with) {size}
        - ({round}|the game|games|rounds) (start(s)|begin(s)) with {size} (each|per player)
        - hands is {size:whole_hand}
        - "{size} starting hand(s)"
        - give {all} {size} {to_start}
        - "{size:whole_hand} each [{to_start}]"
        - "{size} {to_start}"
        - ({all}|we (all|each)|you|players) get(s) {size} [each] {to_start}
        - (deal|[the] dealer (deals|should deal|must deal)) [out] [{all}] {size} [each|to {all}|per player]
        - "[the] (starting hand(s) [size]|hand size) (is [now]|=|of|should be) {size} [each]"
      example: Everyone starts with 5 cards.
      prefer: 1
      settles: <next_deal>
      rules: [{adjust: deal_size, to: <size>}]
    "{known} starts with {size}":
      also:
        - "[{at_the_start} [,]] {known} {starts_with} {size} [{to_start}|{at_the_start}]"
        - "[{at_the_start} [,]] {known} [only|always] get(s) {size:whole_hand} [{at_the_start}]"
        - "{known} [only] get(s) {size} {to_start}"
        - deal ({known} {size}|{size} to {known})
      example: The dealer starts with 2 extra cards.
      settles: <next_deal>
      rules: [{adjust: deal_size, if: player == <known>, to: <size>}]
    the starting hand of {names} is {size}:
      also: ["{names} starting hand [size] (is|=|should be) {size}"]
      reads: <names> starts with <size>
      unlisted: yes
      settles: <next_deal>
      options: {<own>named_player: {type: player, default: <names>}}
      rules: [{adjust: deal_size, if: player == <own>named_player, to: <size>}]
    the last winner starts with {size}:
      also:
        - "[the] [last|previous] winner [of {round}] {starts_with} {size} [next round]"
        - whoever (wins|won) [{round}] {starts_with} {size} [next round]
      settles: <next_deal>
      rules: [{adjust: deal_size, if: player == last_winner, to: <size>}]
    "{known} goes first":
      also: ["{known} [always] ((goes|plays) first|starts) [{round}]"]
      settles: <next_deal>
      rules:
        - after: set_up
          if: <known> in players
          do:
            - start_turn: <known>
    "{known} plays with an open hand":
      also: ["{known} [{modal}] play(s) with (a open hand|their (hand|cards) (face up|open|showing))"]
      settles: Everyone sees every card in it.
      rules: [{allow: sees, if: card in <known>.hand}]
    everyone plays with an open hand:
      also:
        - "{all} [{modal}] play(s) with (a open hand|open hands|their (hand(s)|cards) (face up|open|showing))"
      rules: [{allow: sees, if: card in holder(card).hand}]

    you must play if you can:
      also: ["{you_must} play [a card] if (you|they) can", "if you can play [,] you (must|has to) [play]"]
      settles: Cards that are owed may still be drawn.
      rules: [{allow: must_play, if: pot == 0}]
    whoever cannot play draws {number} card(s) in place of the usual draw:
      also:
        - "{unable} [,] [then] [you|they] [{modal}] ({draws}|take(s)) {number} [card(s)] [{formerly}]"
        - "[you|{you_must}] ({draws}|take) {number} [card(s)] [{formerly}] {unable}"
      between: [1, 50]
      settles: That ends their turn.
      rules:
        - instead_of: stuck
          do:
            - take: {count: <number>, reason: stuck}
            - end_turn
    you draw until you can play:
      also:
        - "[you|{you_must}] (draw|pick up|keep (drawing|picking up)) [cards] (until|till) you can (play|goes)"
      rules: [{allow: draws_until_playable}]
    cards of one rank can be played together:
      also:
        - cards of the same (rank|number|value) {may_be} {played} {at_once}
        - "{you_may} {plays} [several|multiple] cards of the same (rank|number|value) {at_once}"
      settles: Only the first has to match, and each takes effect.
      rules: [{allow: joins, if: card.rank == last(cards).rank}]
    "{stackable} can be stacked":
      also: ["{you_may} stack {stackable}", "{stackable} ({may_be} stacked|stack)"]
      settles: One may be answered with another of its kind, and whoever does not answer draws the sum.
      rules:
        - allow: answers
          if: all card in cards where <stackable> and card.rank == last(pot_cards).rank
        - {allow: pot_waits, if: any card in pot_cards where <stackable>}
    "{stackable} cannot be stacked":
      also: ["{nobody_may} (stack|stacking) {stackable}", "{stackable} {cannot} (be stacked|stack)"]
      settles: Cards that are owed cannot be passed on with one.
      rules: [{forbid: answers, if: any card in cards where <stackable>}]
  # To "stack" any other card may be to lay several at once.
  stackable:
    draw cards: {also: [+ cards], is: plus(card) > 0}
    draw {several}:
      also: ["+ {several}"]
      reads: draw <several>s
      is: plus(card) == <several>
      unlisted: yes
  broad:
    a {sort}: {also: ["[{a}] {sort}"]}
    a {quality} card: {also: ["[{a}] {quality} [card(s)]"]}
