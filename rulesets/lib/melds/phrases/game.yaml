name: Phrases of meld games
extends: [lib/phrases, lib/phrases/sides, lib/phrases/standard-pack]

phrases:
  act:
    plays {cards}:
      also:
        - (play(s)|playing|discard(s)|discarding|throw(s) [away]|put(s) down) {cards}
        - "{cards} (is|get(s)) (played|discarded|thrown [away])"
      example: Whoever plays a red 7 scores 2 points.
      has: in_play
      without: and
      terms: {doer: whoever played it}
      settles: In a rummy, that is a discard and not a card in a meld.
      rules: [{after: play_card, if: <cards>, do: <do>}]
  event:
    a round ends:
      also: ["({round}|(a|the|each|every) deal) (ends|is over)"]
      example: When a round ends, the dealer scores 1 point.
      settles: That is after the round's own scoring.
      rules: [{before: finish_round, do: <do>}]
  statement:
    all points count double:
      also: ["[all|every] (points|score(s)) (is|count(s)) (double|doubled|twice)", double (points|score(s))]
      example: All points count double.
      settles: That is for the game's own scoring.
      rules:
        - instead_of: award
          do:
            - award: {amount: 2 * amount}
