name: Outcomes
text: What can happen in any game. A deed that is `final` counts even as a round is ending.

phrases:
  points: [point(s), "[extra|bonus|more|additional] points [each]", "points (extra|more)"]
  score:
    "{number} point(s)":
      also:
        - "[+|a (extra|additional|further)|a bonus [of]|another] {number} {points}"
        - a {number} points bonus
      between: [1, 999]
    1 point: {also: ["(a|another) {points}"], is: 1, unlisted: yes}
  the_game: [the game, "the [whole|entire] (game|match)", it all, the whole thing]

  # A deed that a card can be said to do: "a 7 wins the game".
  perk:
    wins the game:
      also:
        - win(s) you {the_game}
        - win(s) [{the_game}] [instantly|automatically|immediately|straight away|outright|on the spot]
        - "[is] the winner [of {the_game}]"
        - has won [{the_game}]
      example: Whoever plays 4 cards at once wins the game.
      has: [final, together, ending]
      without: many
      settles: That ends the whole match.
      do:
        - {if: any p in in_match where p in <who>, end_match: <who>, because: a house rule}
    earns {score}:
      also: ["(give(s)|earn(s)|get(s)) you {score}"]
      reads: scores <score>
      has: final
      without: other
      prefer: -1
      unlisted: yes
      settles: The points count at once.
      do:
        - add: {<who>.score: <score>}
        - say: '{<who>} scores {plural(<score>, "point")}.'
  deed:
    "{perk}":
    scores {score}:
      also:
        - (score(s)|get(s)|gain(s)|earn(s)|win(s)|receive(s)|is (given|awarded)) {score}
        - (score(s)|gain(s)|earn(s)) [a extra|another] {score:number} [extra|more]
        - (score(s)|win(s)) you {score}
        - add(s) ({score}|{score:number}) to {own} (score|total)
        - (get(s)|has) ({score}|{score:number}) added [on] to {own} (score|total)
      reads: scores <value> point(s)
      example: When a 7 is played, the dealer scores 10 points.
      is: <score>
      has: final
      settles: The points count at once.
      do:
        - add: {<who>.score: <score>}
        - say: '{<who>} scores {plural(<score>, "point")}.'
    # "5 points for winning a round", "playing a 9 is worth 5 points".
    is due {score}:
      also: ["[is [worth]|thats] {score}"]
      reads: scores <score>
      has: final
      needs: reward
      without: other
      unlisted: yes
      settles: The points count at once.
      do:
        - add: {<who>.score: <score>}
        - say: '{<who>} scores {plural(<score>, "point")}.'
    loses {score}:
      also:
        - (lose(s)|loose(s)|drop(s)|is (docked|deducted)|forfeit(s)|deduct|subtract) {score}
        - "[get(s)|score(s)] - {score}"
        - (has|get(s)) {score} (taken (off|away)|deducted|knocked off)
        - (take(s)|subtract(s)|deduct(s)|knock(s)) ({score}|{score:number}) (off|from) {own} (score|total)
      reads: loses <value> point(s)
      example: Whoever plays an odd number loses 5 points.
      is: <score>
      has: [final, penalty]
      settles: The points count at once, and a score may go below 0.
      do:
        - add: {<who>.score: -<score>}
        - say: '{<who>} loses {plural(<score>, "point")}.'
    costs you {score}:
      also: ["(cost(s)|lose(s)) (you|them) {score}"]
      reads: loses <score>
      has: final
      without: other
      unlisted: yes
      settles: The points count at once, and a score may go below 0.
      do:
        - add: {<who>.score: -<score>}
        - say: '{<who>} loses {plural(<score>, "point")}.'
    costs {score}:
      also: ["cost(s) {score}"]
      reads: loses <score>
      has: final
      needs: reward
      without: other
      unlisted: yes
      settles: The points count at once, and a score may go below 0.
      do:
        - add: {<who>.score: -<score>}
        - say: '{<who>} loses {plural(<score>, "point")}.'
    "{deed} if they wish":
      also: ["(can|may|is allowed to|can choose to|may choose to) {deed}", "{deed} if {chooser} {wants} [to]"]
      prefer: -1
      has: optional
      without: optional
      unlisted: yes
      do:
        - ask: <who>
          question: Do you take up what the house rule offers?
          as: wishes
        - if: wishes
          then: <do>

  happening:
    your score goes up by {score}:
      also:
        - your score (goes up|increases|rises) [by] ({score}|{score:number})
        - "{score} (is|get(s)) added to your score"
      reads: <doer> scores <value> point(s)
      is: <score>
      has: final
      needs: you
      unlisted: yes
      settles: The points count at once.
      do:
        - add: {player.score: <score>}
        - say: '{player} scores {plural(<score>, "point")}.'
    your score goes down by {score}:
      also:
        - your score (goes down|decreases|drops) [by] ({score}|{score:number})
        - "{score} (is|get(s)) (taken|deducted|subtracted) (off|from) your score"
      reads: <doer> loses <value> point(s)
      is: <score>
      has: [final, penalty]
      needs: you
      unlisted: yes
      settles: The points count at once, and a score may go below 0.
      do:
        - add: {player.score: -<score>}
        - say: '{player} loses {plural(<score>, "point")}.'

  spoken:
    spoken:
      reads: 'A spoken rule: <spoken>'
      settles: Anyone may call `breach PLAYER`. If most of the others agree, the fine is <number> point(s).
      between: [1, 50]
      extends: lib/spoken-rules
      words: {spoken_rule: [<name>]}
      rules:
        - before: judge_breach
          if: broken == "<name>"
          do:
            - say: "The rule is: <spoken>"
        - after: pay_fine
          if: broken == "<name>"
          do:
            - add: {player.score: -<number>}
            - say: '{player} loses {plural(<number>, "point")}.'
