name: Phrases of trick-taking games
extends: [lib/phrases, lib/phrases/sides]

phrases:
  trumps: [trumps, "[a|the] trump(s) [suit|card(s)]"]
  led: [led, "(led|lead|used to (lead|start a trick))"]
  takes: [wins, "(win(s)|take(s)|capture(s))"]

  statement:
    "{suit}s are always trumps":
      also:
        - "{suit} (is always|is|always is) {trumps}"
        - "[the] trump(s) [suit] is [always] {suit}"
      example: Hearts are always trumps.
      settles: That holds whatever is named or turned up.
      rules: [{adjust: trumps, to: <suit>}]
    there are no trumps:
      also: ["[there is] no trump(s) [suit]", "(nothing|no suit) is trump(s)"]
      example: There are no trumps.
      rules: [{adjust: trumps, to: none}]
    "{cards} cannot be led":
      also:
        - "{cards} (cannot|cant|can not|may not) be {led}"
        - "(you|players) (cannot|cant|can not|may not) lead [with] {cards}"
        - "no leading [with] {cards}"
      example: An Ace cannot be led.
      settles: A player with nothing else to lead may lead it.
      rules:
        - forbid: can_lay
          if: >-
            count(pile) == 0 and <cards>
            and (any held in player.hand where can_lay(player, held) and not (<cards(held)>))
    you must trump if you cannot follow suit:
      also:
        - (you|players) (must|has to) (trump|play a trump) [(if|when) (you|they) can]
        - (you|players) (must|has to) (trump|play a trump) (if|when) (you|they) (cannot|cant) follow [suit]
      example: You must trump if you cannot follow suit.
      settles: A player with no trump may play anything.
      rules:
        - forbid: can_lay
          if: >-
            count(pile) > 0 and not can_win(card)
            and (any held in player.hand where is_trump(held) and can_lay(player, held))

  trait:
    is the highest of its suit:
      also: ["is [the] (high|highest) [card(s)] [(of|in) (its|their|each) suit]"]
      example: Tens are high.
      settles: It beats every other card of its suit, but no trump of another.
      rules: [{adjust: strength, if: <cards>, to: value + 20}] # more than there are ranks
    is the lowest of its suit:
      also: ["is [the] (low|lowest) [card(s)] [(of|in) (its|their|each) suit]"]
      example: Aces are low.
      rules: [{adjust: strength, if: <cards>, to: value - 20}] # more than there are ranks
    is worth {score}:
      also: ["[is] [now|only|each] worth {score} [each]", "(count(s)|cost(s)) {score} [each]"]
      example: Every 9 is worth 5 points.
      settles: That is added to the score of whoever wins it in a trick.
      rules: [{adjust: points, if: <cards>, to: <score>}]
    is worth minus {score}:
      also: ["[is] worth - ({score}|{score:number})", "count(s) - ({score}|{score:number})"]
      reads: is worth -<value> point(s)
      is: <score>
      unlisted: yes
      settles: That is taken off the score of whoever wins it in a trick.
      rules: [{adjust: points, if: <cards>, to: -<score>}]

  act:
    plays {cards}:
      also: ["(play(s)|lay(s)|put(s) down) {cards}", "{cards} is played"]
      example: Whoever plays a 9 scores 2 points.
      rules: [{after: lay, if: <cards>, do: <do>}]
    leads {cards}:
      also: ["lead(s) [with] {cards}", "{cards} is {led}"]
      example: Whoever leads an Ace loses 1 point.
      rules: [{after: lay, if: count(pile) == 1 and <cards>, do: <do>}]
    wins a trick:
      also: ["{takes} (a|any) trick"]
      example: Whoever wins a trick scores 1 point.
      rules: [{after: win_trick, do: <do>}]
    wins a trick with {cards}:
      also: ["{takes} (a|any) trick (with|using) {cards}"]
      example: Whoever wins a trick with a 9 scores 5 points.
      settles: That must be the winning card.
      rules: [{before: win_trick, if: <cards(winning_card)>, do: <do>}]
    wins the first trick:
      also: ["{takes} the (first|opening) trick"]
      rules: [{before: win_trick, if: first_trick, do: <do>}]
    wins the last trick:
      also: ["{takes} the (last|final) trick"]
      example: Whoever wins the last trick scores 5 points.
      rules: [{after: win_trick, if: count(player.hand) == 0, do: <do>}]
