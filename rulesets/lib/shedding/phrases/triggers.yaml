name: What players do
text: Playing, drawing, holding so many cards, and winning a round.

phrases:
  headings:
    When: [laying, amount]
    What happens: [way]
    What it does: [causes]
    A number: [so_many, held, bound, size, worth]
  terms:
    each_card: It happens for each such card. On the play that ends a round, only points and wins still count.
    last_play: On the play that ends a round, only points and wins still count.
    grown: It happens once, as a hand grows to that many or past it, and again only after it has shrunk.
    at_the_deal: "no"

  plays:
    - plays
    - (play(s)|playing|use(s)|using|discard(s)|discarding|has played|just played)
    - (put(s)|putting|lay(s)|laying|place(s)|placing|drop(s)|dropping|throw(s)|throwing|chuck(s)) [down]
    - (play(s)|set(s)|slap(s)|slam(s)|pop(s)|stick(s)|bang(s)|whack(s)) down
    - (has|just) (put|laid) [down]
    - (stack(s)|stacking)
  is_played:
    - is played
    - "[is|get(s)|has been] {played} [on the [discard] pile]"
    - ((goes|comes) down|(hits|lands on) the (pile|table))
  at_once:
    - at once
    - (together|at the same time|at a time|simultaneously|all at once)
    - in (one|a single|the same) (turn|play|move)
  so_many:
    "{number} or more":
      also: ["{number}", "at least {number}"]
      is: ">= <number>"
      between: [2, 50]
    exactly {number}: {is: == <number>, between: [1, 50]}
    more than {number}: {is: "> <number>", between: [1, 50]}
    a pair of: {also: [a couple of, multiple, several], is: ">= 2", reads: 2 or more, unlisted: yes}

  laying:
    plays {cards}:
      also:
        - "{plays} {cards} [down]"
        - "{cards} {is_played}"
        - "{cards} [that] you {plays}"
        - the card ({played}|you {plays}) is {cards}
        - (theres|there is) {cards} {played}
        - "{plays} {cards} [down] {on} the [discard] pile"
      settles: <each_card>
      rules:
        - {after: effect, if: <cards>, do: <do>}
        - after: last_cards
          do:
            - for_each: card in cards where <cards>
              do: <final>
    plays {cards} on {under:cards}:
      also:
        - "{plays} {cards} [down] {under:onto}"
        - "{cards} ({is_played}|goes|lands) {under:onto}"
        - (cover(s)|follow(s)) {under:cards} with {cards}
        - "{under:cards} (is|get(s)) (covered|followed) (by|with) {cards}"
        - "{cards} (follows|{on}) {under:cards}"
      example: When someone plays a 6 on a 9, everyone else draws a card.
      has: covering
      settles: [It must lie directly on that card., <each_card>]
      rules:
        - after: effect
          if: <cards> and <under(beneath(card))>
          do: <do>
        - after: last_cards
          do:
            - for_each: card in cards where <cards> and <under(beneath(card))>
              do: <final>
    plays {so_many} cards at once:
      also:
        - "{plays} [down] {so_many} cards [down] [{at_once}]"
        - "{plays} {so_many:more_than_one} card [{at_once}]"
        - "{plays} {so_many} {at_once}"
        - "{so_many} cards {is_played} [{at_once}]"
        - "{so_many} [cards] {at_once}"
        - "{plays} a set of {so_many} [cards]"
      prefer: 1
      settles: <last_play>
      rules:
        - {after: resolve, if: count(last_play) <so_many>, do: <do>}
        - {after: last_cards, if: count(cards) > 0 and count(last_play) <so_many>, do: <final>}
    plays {so_many} cards at once that are each {cards}:
      also:
        - "{plays} {so_many} {cards} [down] {at_once}"
        - "{plays} {so_many} {cards:some_rank} [down]"
        - "{so_many} {cards} {is_played} {at_once}"
        - "{so_many} {cards:some_rank} {is_played}"
      unlisted: yes
      settles: <last_play>
      rules:
        - {after: resolve, if: (count card in last_play where <cards>) <so_many>, do: <do>}
        - after: last_cards
          if: count(cards) > 0 and (count card in last_play where <cards>) <so_many>
          do: <final>
    plays {alike} cards of one rank at once:
      also: ["{plays} {alike} [{at_once}]", "{alike} {is_played} [{at_once}]"]
      unlisted: yes
      settles: <last_play>
      rules:
        - after: resolve
          if: any card in last_play where (count c in last_play where c.rank == card.rank) <alike>
          do: <do>
        - after: last_cards
          if: any card in cards where (count c in last_play where c.rank == card.rank) <alike>
          do: <final>
  more_than_one:
    more than 1: {is: ">= 2", reads: 2 or more}
  some_rank:
    "{plural}": {reads: a <plural>}
  alike:
    "{so_many} of a kind":
      also: ["{so_many} [cards] of (the same|one) (rank|number|kind|value|card)"]
      reads: <so_many>
    a pair: {also: ["a double", doubles], is: ">= 2", reads: 2 or more}
    a triple: {also: [triples, a trio, a triplet], is: ">= 3", reads: 3 or more}

  obliged: [has to, "(must|need(s) to|gotta|is (forced|made) to)"]
  draws: [draws, "(draw(s)|drawing|(pick(s)|picking) up|pickup(s))"]
  amount:
    gets down to {number} card(s):
      also:
        - "[is|get(s)|goes|come(s)|drop(s)|fall(s)] down to [{just}] {number} [card(s)] [left]"
        - (drop(s)|fall(s)|shrink(s)|is reduced) to {number} [card(s)]
        - "[only] (has|got|has got|with) [just|only] {number} [card(s)] (left|remaining) [{in_hand}]"
        - ((only|just) (has|got)|has (only|just) [got]|[is] left with) {number} card(s) [{in_hand}]
      is: count(player.hand) <= <number>
      between: [1, 50]
      settles: It happens once, as a hand falls to that many or past it, and again only after it has grown.
    gets down to their last card:
      also:
        - ([is|get(s)] (down to|on)|{reaches}) (their|your) (last|final) card
        - ([is|get(s)] down to|is left with|[only] has [just|only]) a single card [left] [{in_hand}]
      reads: gets down to 1 card
      is: count(player.hand) <= 1
      unlisted: yes
      settles: It happens once, as a hand falls to that many, and again only after it has grown.
    reaches {number} cards:
      also: ["({reaches}|get(s)|collect(s)|(get(s)|goes|is) up to|grow(s) to) {number} cards [{in_hand}]"]
      # No hand is dealt so few that "reaches" could mean growing, or so many that it could mean shrinking.
      between: [8, 200]
      is: count(player.hand) >= <number>
      settles: <grown>
    grows to {number} cards:
      also: ["((get(s)|goes|is|build(s)|climb(s)) up to|grow(s) to) {number} cards [{in_hand}]"]
      between: [2, 200]
      is: count(player.hand) >= <number>
      prefer: -1
      unlisted: yes
      settles: <grown>
    reaches as many as {number} cards:
      also: ["reach(es) {number} cards [{in_hand}]"]
      reads: grows to <number> cards
      between: [5, 7]
      is: count(player.hand) >= <number>
      prefer: -1
      unlisted: yes
      settles: <grown>
    reaches a size of {number}:
      also: ["({reaches}|(get(s)|goes|is) up to|grow(s) to) {number} [or more]"]
      reads: reaches <number> cards
      between: [8, 200]
      is: count(player.hand) >= <number>
      needs: hand
      unlisted: yes
      settles: <grown>
    as many as {number} cards:
      also: ["{number} [or more] cards [or more]"]
      reads: reaches <number> cards
      between: [8, 200]
      is: count(player.hand) >= <number>
      needs: terse
      unlisted: yes
      settles: <grown>
    reaches just {number} card(s):
      also: ["{reaches} {number} card(s) [{in_hand}]"]
      reads: gets down to <number> card(s)
      between: [1, 4]
      is: count(player.hand) <= <number>
      unlisted: yes
      settles: It happens once, as a hand falls to that many or past it, and again only after it has grown.
    has {held} cards:
      also:
        - "{has} ({held} card(s)|{held} {in_hand}|{held:bound}) [{in_hand}]"
        - "{has} {held:held_cards} [{in_hand}]"
        - ({held} card(s)|{held:held_cards}) {in_hand}
      reads: has <held> card(s)
      is: count(player.hand) <held>
      terms: {at_the_deal: "yes"}
      prefer: -1
      settles: It happens once each time that this becomes so, at the deal too.
    comes to have {held} cards:
      also: ["({reaches}|get(s)|goes) ({held:bound} cards|{held:held_cards}) [{in_hand}]"]
      is: count(player.hand) <held>
      unlisted: yes
      settles: It happens once each time that this becomes so.
  just: [just, only, their last, your last]
  reaches: [reaches, "(reach(es)|reaching|hit(s)|get(s) to)"]
  has: [has, "(got|has got|hold(s)|[is] holding|end(s) up (with|holding)|with)"]
  in_hand: [in their hand, "in [their|your] hand(s)", in it]
  held:
    exactly {number}: {is: == <number>, between: [1, 200]}
    # "If you have 12 cards" is meant of 13 too, and "if you have 2 cards" is not.
    precisely {number}:
      also: ["{number}"]
      reads: exactly <number>
      is: == <number>
      between: [1, 7]
      unlisted: yes
    "{number}": {reads: <number> or more, is: ">= <number>", between: [8, 200], unlisted: yes}
    "{bound}":
  bound:
    "{number} or more": {also: ["at least {number}", "{number} +"], is: ">= <number>", between: [2, 200]}
    more than {number}:
      also: ["(over|above|(bigger|larger) than) {number}"]
      is: "> <number>"
      between: [1, 200]
    "{number} or fewer": {also: ["at most {number}"], is: <= <number>, between: [1, 200]}
    fewer than {number}: {also: ["(under|below) {number}"], is: < <number>, between: [2, 200]}
  held_cards:
    "{number} cards or more": {is: ">= <number>", reads: <number> or more, between: [2, 200], unlisted: yes}
    "{number} cards or fewer": {is: <= <number>, reads: <number> or fewer, between: [1, 200], unlisted: yes}

  act:
    "{laying}": {has: [in_play, turn], terms: {doer: whoever played it}}
    draws a card:
      also:
        - "[{obliged}] {draws} [(a|any) card(s)|cards] [{from_deck}]"
        - "[{obliged}] (take(s)|taking|pick(s)) (a card|cards) [up|{from_deck}]"
        - (a card|cards) (is|get(s)) (drawn|picked up)
      example: Whenever someone draws a card, play reverses.
      has: in_play
      terms: {doer: whoever drew}
      settles: It happens once for each draw, of however many cards, and for a penalty too.
      rules: [{after: take, if: reason != deal and count(player.taken) > 0, do: <do>}]
    draws {so_many} cards at once:
      also: ["[{obliged}] {draws} {so_many} cards [{at_once}]"]
      has: in_play
      terms: {doer: whoever drew}
      rules: [{after: take, if: reason != deal and count(player.taken) <so_many>, do: <do>}]
    draws a {noun}:
      also: ["{draws} a {noun}"]
      has: in_play
      terms: {doer: whoever drew}
      prefer: -1
      unlisted: yes
      settles: It happens once for each draw that brings one, and for a penalty too.
      rules: [{after: take, if: reason != deal and (any card in player.taken where <noun>), do: <do>}]
    goes out on {cards}:
      also: ["(goes|going) out (on|with) {cards}", "(win(s)|finish(es)) [{round}] (on|with) {cards}"]
      has: won
      terms: {doer: the winner}
      settles: That is any card of their last play.
      rules: [{after: last_cards, if: any card in cards where <cards>, do: <do>}]
    draws because they cannot play:
      also: ["(cant|can not) (play|goes) [a card|anything]", "{draws} because (they|you) cant (play|goes)"]
      has: in_play
      without: drawing
      terms: {doer: whoever drew}
      settles: That is after their usual draw.
      rules: [{after: take, if: reason == stuck, do: <do>}]
    "{amount}":
      example: Whoever gets down to 2 cards shows their hand.
      has: [in_play, turn, held]
      terms: {doer: the holder of that hand}
      extends: lib/shedding/deeds
      variables:
        <own>ready: {type: yes/no, per: player, start: <at_the_deal>}
      actions:
        <own>arrive:
          takes: [player]
          do:
            - set: {player.<own>ready: no}
            - <do>
      rules:
        - whenever: player.<own>ready and <amount> and count(player.hand) > 0
          do: [<own>arrive, catch_up]
        - text: A player's own play counts before the turn passes.
          after: resolve
          if: player.<own>ready and <amount> and count(player.hand) > 0
          do: [<own>arrive]
        - text: It can happen again once the hand has changed back.
          whenever: not player.<own>ready and not (<amount>)
          do:
            - set: {player.<own>ready: yes}
    wins a round:
      also:
        - (win(s)|winning|won) [{round}|a hand]
        - (goes|going) out [first]
        - (get(s) rid of|play(s)) all [of] (their|your) cards
        - (run(s) out of cards|empties their hand|empty your hand)
        - "{round} is won"
        - winner(s) [of {round}]
      has: [won, ending]
      example: Whoever wins a round scores 3 points.
      terms: {doer: the winner}
      settles: That is after the round's own scoring.
      rules:
        - after: score_round
          do:
            - let: {player: winner}
            - if: player != none
              then: <do>
  when:
    after {cards}:
      also: ["(on|by) {cards}"]
      reads: when someone plays <cards>
      has: [actor, in_play, turn]
      without: and
      unlisted: yes
      terms: {everyone: around(player), doer: whoever played it, lone_doer: whoever played it}
      settles: <each_card>
      rules:
        - {after: effect, if: <cards>, do: <do>}
        - after: last_cards
          do:
            - for_each: card in cards where <cards>
              do: <final>
  # "9s, the next player draws 2", "a 3 reverses the direction and the next player draws 1".
  lead:
    "{cards}":
      reads: when someone plays <cards>
      is: ""
      has: [actor, in_play, turn]
      prefer: -3
      unlisted: yes
      terms: {everyone: around(player), doer: whoever played it, lone_doer: whoever played it}
      settles: <each_card>
      rules:
        - {after: effect, if: <cards>, do: <do>}
        - after: last_cards
          do:
            - for_each: card in cards where <cards>
              do: <final>
  event:
    a round starts:
      extends: lib/shedding/deeds
      rules:
        - after: set_up
          do:
            - <do>
            - catch_up: none
    a round ends:
      also: ["{round} (ends|is over|finishes)"]
      settles: That is after the round's own scoring.
      rules: [{after: score_round, do: <do>}]
  moment:
    at the start of each round:
      extends: lib/shedding/deeds
      rules:
        - after: set_up
          do:
            - <do>
            - catch_up: none
    at the end of each round:
      also: ["at [the] end of {round}", "after {round}"]
      reads: when a round ends
      settles: That is after the round's own scoring.
      rules: [{after: score_round, do: <do>}]
    at the end of a round that is won:
      also: ["(at [the] end of|after) {round}", "{whenever} {round} (ends|is over|finishes)"]
      reads: when someone wins a round
      has: won
      needs: winner
      terms: {doer: the winner}
      unlisted: yes
      settles: That is after the round's own scoring.
      rules:
        - after: score_round
          do:
            - let: {player: winner}
            - if: player != none
              then: <do>

  person:
    the winner: {is: player, them: the winner, has: winner, needs: won, unlisted: yes}
  explain:
    drawing: It does not say whether this is on top of the usual draw. Say only "if you can't play, draw 2".
    won: A round has a winner only when it is won. Begin with "whoever wins a round".
    hand: It does not say whether these are cards or points.
    terse: It does not say whether these cards are held or played.
    turn: It is not that player's turn then, or may not be.
