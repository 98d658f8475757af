name: Players
text: Who does a deed, and to whom. `player` is whoever set the rule off, and `<who>` does the deed.

phrases:
  terms:
    everyone: players
    doer: the player who did that
    lone_doer: that player

  # Those who are known before anything has happened.
  known:
    "{name}":
      is: <own>named_player
      them: <name>
      options: {"<own>named_player": {type: player, default: <name>}}
    the dealer: {also: [dealer, "whoever (dealt|is [the] dealer|is dealing)"], is: dealer, them: the dealer}
    me: {also: [i, myself], refuse: A rule does not know who said it. Use your name.}
    the loser:
      also: ["[the] (loser(s)|youngest|oldest|eldest|slowest|leader) [player]", nobody, no one]
      refuse: No phrase of this game says who that is.
    the last player:
      also: ["the last (player|one) (to play|who played)", whoever (played|went) last]
      refuse: That may be either of two. Say "the previous player", or "whoever played it".

  person:
    "{known}":
    that same player:
      also:
        - (whoever|the (player|one) (who|that)) (played|plays|laid|put|did|drew) (it|them|that) [down]
        - (whoever|the (player|one) (who|that)) (played|laid|put down) (the|that) card
        - (the [current|same]|its) player
        - whoever drew
        - the holder of that hand
      reads: <doer>
      is: player
      them: <doer>
      needs: actor
      unlisted: yes
    whoever played it: {reads: <doer>, is: player, them: <doer>, needs: actor}
    you: {also: [youre], reads: <doer>, is: player, has: you, needs: you, unlisted: yes}
    that player: {also: [they, them, this player], reads: <them>, is: <them>}
    the chosen player:
      also: [the (player|one) (you|they) (picked|chose)]
      is: chosen
      needs: chosen
      has: them
      unlisted: yes
    the previous player:
      also:
        - "[the] (previous|preceding) (player|one)"
        - (the (player|one)|whoever (is|went|was|played)|whoevers) before
        - the (player|one) who (went|played) before
      first:
        - let: {<local>previous: last_before(player)}
      is: <local>previous
      them: the previous player
      needs: actor
    the first player:
      also: ["[the] (first|starting) player", whoever (goes first|starts)]
      first:
        - let: {<local>opener: turn}
      is: <local>opener
      them: the first player
      needs: start
      unlisted: yes
  next:
    the next player:
      also:
        - "[the] (next|following) (player|one) [in line|along|up]"
        - (the (player|one)|whoever (is|goes|comes|plays)|whoevers) (next|after) [in line]
        - (whoevers|whoever|the (player|one) whose) turn ([it] is|comes) next
        - the (player|one) (who|that) (is|goes|comes|plays) next
      first:
        - let: {<local>next: next_after(player)}
      is: <local>next
      them: the next player
      needs: actor
    the player after {person}:
      also:
        - "[the] (player|one) [who (is|goes|comes|plays)] [right] after {person}"
        - whoever (is|goes|comes) after {person}
      first:
        - let: {<local>next: next_after(<person>)}
      is: <local>next
      them: the player after <person>
      unlisted: yes
    the player before {person}:
      also:
        - "[the] (player|one) [who (is|went|was|played)] [right|just] before {person}"
        - whoever (is|went|was|played) before {person}
      first:
        - let: {<local>previous: last_before(<person>)}
      is: <local>previous
      them: the player before <person>
      unlisted: yes
  side:
    left: {is: left_of, settles: Left is clockwise.}
    right: {is: right_of, settles: Right is counterclockwise.}
  order:
    before: {is: last_before}
    after: {is: next_after}
  beside: [the player on, "([the] (player|one)|whoever is|whoevers) [sitting|sat|seated] (on|to)"]

  holding:
    - the player with
    - "[the] (player(s)|one) (with|holding|(who|that) (has [got]|holds|is holding))"
    - whichever player (has|holds)
    - (whoever|anyone who) (has|holds|has got|is holding)
    - whoevers (got|holding)
  most:
    most cards:
      also: ["(most|highest|biggest|largest|greatest) (amount|number) of cards", "(biggest|largest) hand"]
    most: {needs: handling, unlisted: yes}
  fewest:
    fewest cards: {also: ["(fewest|lowest|smallest) (amount|number) of cards", smallest hand]}
    fewest: {needs: handling, unlisted: yes}
  tied:
    the player with the most cards:
      also: ["{holding} [the] {most} [left|in [their] hand]"]
      first:
        - let: {<local>most: highest of count(p.hand) for p in players}
        - let: {<local>holding_most: each p in <everyone> where count(p.hand) == <local>most}
      is: <local>holding_most
      them: the player with the most cards
    the player with the fewest cards:
      also: ["{holding} [the] {fewest} [left|in [their] hand]"]
      first:
        - let: {<local>fewest: lowest of count(p.hand) for p in players}
        - let: {<local>holding_fewest: each p in <everyone> where count(p.hand) == <local>fewest}
      is: <local>holding_fewest
      them: the player with the fewest cards
    the player with the most points:
      also: ["{holding} [the] (most points|highest score)"]
      first:
        - let: {<local>highest_score: highest of p.score for p in players}
        - let: {<local>scoring_most: each p in <everyone> where p.score == <local>highest_score}
      is: <local>scoring_most
      them: the player with the most points
    the player with the fewest points:
      also: ["{holding} [the] (fewest points|lowest score)"]
      first:
        - let: {<local>lowest_score: lowest of p.score for p in players}
        - let: {<local>scoring_least: each p in <everyone> where p.score == <local>lowest_score}
      is: <local>scoring_least
      them: the player with the fewest points

  all:
    - everyone
    - ((every|each) [single] player|all [the|of the] players|each of the players)
    - (all of (us|you)|we|you all|the [whole] table)
  the_doer:
    - whoever played it
    - (you|yourself|them|the player)
    - (whoever|the (player|one) (who|that)) (played|laid|put down) (it|the card)
  rest:
    - everyone else
    - everyone else (at the table|in the game)
    - (every|each) other player
    - each of (the other players|the others)
    - "[all] [of] [the] (other players|others|opponents)"
    - "[all] [of] the rest [of the (players|table)]"
    - (everyone|all players) (but|except|except for|apart from|other than) {the_doer}
    - (each|every) opponent
  a_player: [another player, "(a|any|one) [other] (player|opponent)", "(someone|anyone) [else|at the table]"]
  pick: [picks, "(pick(s)|choose(s)|select(s)|name(s)|nominate(s)|decide(s)|point(s) (at|to))"]
  wants: [wants, "({pick}|want(s)|like(s)|fancy|please(s)|wish(es)|feel(s) like)"]
  choice: [choice, choosing]

  who:
    "{person}":
    "{next}": {has: [following, upcoming], them: <next>}
    everyone:
      also: ["{all} [at the table]", "{all} [,] (including|even) {the_doer}"]
      is: <everyone>
      has: many
      them: everyone
    # "A player draws 2 if they play a 9", "Bo draws 2 if he does".
    a player:
      also: [players, any player, anyone]
      reads: <doer>
      is: player
      has: foreteller
      needs: foretold
      terms: {foreteller: someone, foretold: player != none}
      unlisted: yes
    "{foreteller:known}":
      has: foreteller
      needs: foretold
      terms: {foreteller: "{foreteller}", foretold: player == <foreteller>}
      unlisted: yes
    a random player:
      first:
        - {pick: players, as: <local>chosen}
      is: <local>chosen
      them: the chosen player
      settles: That may be anyone.
    everyone else:
      also: ["{rest}", "[all [of]|each of] (your|their) opponents"]
      is: others(player)
      has: many
      them: everyone else
      needs: actor
      without: mentioned
    "{tied}": {has: tied, settles: All who tie do so.}
    the next {number} players:
      first:
        - let: {<local>next_few: "first_few(others(player), <number>)"}
      also: ["[each of the] next {number} players"]
      reads: each of the next <number> players
      is: <local>next_few
      has: many
      them: each of them
      needs: actor
      between: [2, 19]
    each of {one:who} and {other:who}:
      also: ["[both] {one:who} and {other:who}"]
      first:
        - let: {<local>both: "each p in <everyone> where p in [<one>, <other>]"}
      is: <local>both
      has: many
      them: each of them
      without: [many, tied]
      unlisted: yes
    each neighbour:
      also:
        - "[both] [of] (your|their|the) [2] neighbours"
        - both neighbours
        - "[the|both] players [on] (either side|both sides) [of (you|them)]"
        - "[both] the (next and [the] previous|previous and [the] next) player(s)"
      reads: each neighbour of <doer>
      first:
        - let: {<local>both: "each p in others(player) where p in [left_of(player), right_of(player)]"}
      is: <local>both
      has: many
      them: each of them
      needs: actor
      without: mentioned
      unlisted: yes
    another player chosen by {person}:
      also: ["({a_player}|whoever|the player) [that] {person} {wants}"]
      first:
        - ask: <person>
          question: Which player do you choose?
          from: others(<person>)
          as: <local>chosen
          prefer: 0 - count(choice.hand)
      is: <local>chosen
      has: chosen
      them: the chosen player
      without: [many, tied]
      unlisted: yes
    a player of their choice:
      also: ["({a_player}|the player) of (their|your) {choice}", a chosen player]
      reads: another player chosen by <doer>
      first:
        - ask: player
          question: Which player do you choose?
          from: others(player)
          as: <local>chosen
          prefer: 0 - count(choice.hand)
      is: <local>chosen
      has: chosen
      them: the chosen player
      needs: actor
      without: mentioned
    the player on the {side}:
      also:
        - "{beside} (the|your|their) {side}"
        - the player {side} of you
        - (the|your|their) {side} [hand] neighbour
      reads: the player on the <side> of <doer>
      first:
        - let: {<local>neighbour: <side>(player)}
      is: <local>neighbour
      them: that neighbour
      needs: actor
      without: mentioned
    the player on the {side} of {person}:
      also: ["{beside} the {side} of {person}", "(the player|whoever is|whoevers) {side} of {person}"]
      first:
        - let: {<local>neighbour: <side>(<person>)}
      is: <local>neighbour
      them: that neighbour
      prefer: -1
      without: [many, tied]
      unlisted: yes
    the player on the dealers {side}:
      also: ["{beside} the dealers {side}"]
      reads: the player on the <side> of the dealer
      first:
        - let: {<local>neighbour: <side>(dealer)}
      is: <local>neighbour
      them: that neighbour
      unlisted: yes

  any_player:
    - a player of their choice
    - ({a_player}|the player) of {own} {choice}
    - ({a_player}|whoever|who|whichever player) [that] {chooser} {wants}
    - ({a_player}|whoever|who|a chosen player)
  free_choice:
    "{any_player}":
      first:
        - ask: <who>
          question: Which player do you choose?
          from: others(<who>)
          as: <local>chosen
          prefer: 0 - count(choice.hand)
      is: <local>chosen
      has: chosen
      them: the chosen player
  chooser:
    they: {without: you}
    you: {without: other}
  whom:
    "{person}":
    # To each of several players, and to the next player, "the next" is somebody else.
    "{next}": {without: [many, following]}
    "{free_choice}":
    "{tied}":
      first:
        - ask: <who>
          question: Which of them?
          from: <tied> - <who>
          as: <local>partner
      is: <local>partner
      them: the chosen player
      settles: Of several who tie they choose one, and nothing happens if it is only themselves.
    the player on their {side}:
      also: ["{beside} ({own}|the) {side}", "(the|{own}) {side} [[hand] neighbour]"]
      first:
        - let: {<local>neighbour: <side>(<who>)}
      is: <local>neighbour
      them: that neighbour
      # Where everyone passes, they do so at the same time, which is a phrase of its own.
      without: many
    the player {order} them:
      also: ["[the] (player|one) [right|just] {order} them"]
      first:
        - let: {<local>neighbour: <order>(<who>)}
      is: <local>neighbour
      them: that neighbour
      without: [many, you]
      unlisted: yes
    a random player:
      also: ["a random (player|opponent)", "{a_player} (at random|random)"]
      first:
        - {pick: others(<who>), as: <local>chosen}
      is: <local>chosen
      them: the chosen player
  # One player or several.
  whoms:
    "{whom}":
    everyone else: {also: ["{rest}", "{all}"], is: others(<who>), without: many}

  control:
    picks {free_choice} to:
      also:
        - "[can|may] {pick} {free_choice} [to|who|that|, (they|that player)]"
        - "[can|may] (make(s)|force(s)|tell(s)) {free_choice} [to]"
      reads: another player chosen by <who>
      without: [many, tied]
    makes {who}: {also: ["(make(s)|force(s)) {who} [to]"], prefer: -1, reads: <who>, unlisted: yes}
  deed:
    picks {free_choice}:
      also: ["[can|may] {pick} {free_choice}"]
      reads: picks another player
      needs: them
      without: [many, tied]
      unlisted: yes
