name: Turns and endings
text: Missing a turn, going again, reversing, leaving and winning the round.

phrases:
  misses: [misses, "(miss(es)|lose(s)|loose(s)|skip(s)|forfeit(s)|sit(s) out)"]
  passed:
    "{free_choice}":
    "{known}":
  doer: [you, they, it, that]
  about: [backwards, in reverse, "[back|in] the (other|opposite) (way|direction) [round|around]"]

  perk:
    goes again:
      also:
        - "[can|may] (goes|play(s)) again"
        - "[can|may] (get(s)|take(s)|has|earn(s)) (another|a (extra|second|free|bonus)|one more) turn"
        - "[can|may] (play(s)|put(s) down|lay(s) [down]) (another|one more|a second) card"
        - give(s) you (another|a extra) turn
        - (goes|play(s)) next
        - (goes|play(s)) (a second time|one more time|once more)
        - (its|it is) {own} turn again
        - (get(s) you|earn(s) you|win(s) you|entitle(s) you to) (another|a (extra|second|free|bonus)) turn
        - (get(s)|has) a replay
        - "[a] (extra|free|bonus) turn"
      example: Whoever plays a 3 or a 4 goes again.
      needs: turn
      without: [many, tied, upcoming]
      extends: lib/shedding/deeds
      settles: They take the very next turn.
      do:
        - play_again: <who>
    makes {passed} miss a turn:
      also: ["[can|may] skip(s) {passed}", "{pick} {passed:free_choice} to (skip)"]
      reads: makes <passed> miss a turn
      needs: in_play
      unlisted: yes
      settles: It is their next turn that they miss, whenever it comes.
      do:
        - miss_turn: <passed>
    wins the round:
      also: ["(win(s) [you]|has won) (the|that|this) (round|hand) [outright]"]
      has: [together, ending]
      needs: in_play
      without: [many, tied]
      extends: lib/shedding/deeds
      settles: The cards that they still hold count for nothing.
      do:
        - win_round: <who>

  deed:
    misses a turn:
      also:
        - "{misses} [a|one|{own} [next]|the next] turn"
        - "[is|get(s)|(get(s)|has) {own} [next] turn] ((skipped|jumped) [over]|passed over)"
        - (doesnt|does not) get (a turn|to (play|goes))
        - miss(es) out [on (a|{own} [next]) turn]
        - sit(s) out [for] (a|one) turn
        - sit(s) ({own} [next]|the next|a|one) turn out
      example: When a 4 is played, the previous player misses a turn.
      has: penalty
      needs: in_play
      settles: It is their next turn that they miss, whenever it comes.
      do:
        - miss_turn: <who>
    skips:
      also: [skip]
      reads: misses a turn
      needs: in_play
      without: doer
      unlisted: yes
      settles: It is their next turn that they miss, whenever it comes.
      do:
        - miss_turn: <who>
    costs you a turn:
      also: ["(cost(s)|lose(s)) you (a|your [next]) turn"]
      reads: misses a turn
      needs: in_play
      without: other
      unlisted: yes
      settles: It is their next turn that they miss, whenever it comes.
      do:
        - miss_turn: <who>
    names the suit:
      also: ["({pick}|change(s)|call(s)) (the|a) [new|next] (suit|colour)"]
      reads: names what must follow
      needs: turn
      without: [many, tied]
      unlisted: yes
      settles: The card that was played is not wild for that.
      do:
        - name_suit: <who>
    misses {number} turns:
      also: ["{misses} [{own} next|the next] {number} turns"]
      between: [2, 20]
      has: penalty
      needs: in_play
      do:
        - repeat: <number>
          do:
            - miss_turn: <who>
    is out:
      also:
        - "[is|get(s)] ([knocked|kicked] out|eliminated|disqualified) [(of|from) {the_game}]"
        - lose(s) [{the_game}]
        - (has lost [{the_game}]|drop(s) out [of {the_game}]|leave(s) {the_game})
      example: Whoever has 15 or more cards is out.
      has: penalty
      settles: They leave the whole match, and the last player left wins it.
      do:
        - {if: <who> in in_match, knock_out: <who>}
    knocks you out:
      also: ["((knock(s)|put(s)) you out|eliminate(s) you) [(of|from) {the_game}]"]
      reads: is out
      needs: itself
      without: other
      unlisted: yes
      settles: They leave the whole match, and the last player left wins it.
      do:
        - {if: <who> in in_match, knock_out: <who>}
    is out of the round:
      also: ["[is|be] (out|eliminated|knocked out) (of|for|from) (the|that|this) round", sit(s) out the round]
      has: penalty
      needs: in_play
      extends: lib/shedding/deeds
      settles: The last player left in a round wins it.
      do:
        - sit_out: <who>

  happening:
    play reverses:
      also:
        - "{direction} (reverse(s)|switch(es)|change(s)|flip(s)|swap(s)) [direction(s)|around]"
        - (it|the game) (reverse(s)|(reverse(s)|switch(es)|change(s)|flip(s)) direction(s))
        - "{direction} (is|get(s)) (reversed|switched|changed|flipped|swapped)"
        - "[{doer}|we] (reverse(s)|switch(es)|change(s)|flip(s)) ({direction}|directions)"
        - (it|we|the game|{direction}) (goes|move(s)|run(s)) {about}
        - (it|the game|{direction}) (turns|(is|get(s)) turned) (around|round)
        - "[{doer}|we] turn(s) {direction} (around|round)"
        - ", reverse"
      example: When a 9 is played, play reverses.
      needs: in_play
      do: [reverse]
    # "Playing a 9 reverses".
    reverses: {reads: play reverses, needs: [in_play, itself], unlisted: yes, do: [reverse]}
    play skips the next player:
      also: ["[{doer}|play] skip(s) [over] ({next_one}|{next_ones} turn|(a|1) player)"]
      is: next_after(player)
      them: the next player
      needs: [in_play, actor]
      extends: lib/shedding/deeds
      do:
        - pass_over: 1
    "{owner} turn is skipped":
      also: ["{owner} [next] turn (is|get(s)) skipped"]
      reads: <owner> misses a turn
      needs: in_play
      unlisted: yes
      do:
        - miss_turn: <owner>
    play skips the next {number} players:
      also: ["[{doer}] skip(s) [the] [next] {number} players"]
      between: [2, 19]
      needs: [in_play, actor]
      extends: lib/shedding/deeds
      do:
        - pass_over: <number>
