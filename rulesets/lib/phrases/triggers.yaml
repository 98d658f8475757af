name: Triggers
text: When a rule happens. An `act` is what one player does, and an `event` has no player.

phrases:
  whenever:
    - when
    - (any|every|each) time [that]
    - (as soon as|[right] after|the (moment|second|minute)|if ever|if at any (time|point)|should)
  anyone:
    someone:
      also: [anyone, "(a|any|one) player", anyone at all, any one, someones, somebodys, anyones]
      is: player
      them: <doer>
  whoever:
    whoever:
      also:
        - (anyone|someone|everyone|(a|any|the|every|each) player|players|those|the one) (who|that)
        - whoevers
        - whichever player
      is: player
      them: <doer>
  you: [you, youre, youve, you ever]

  # What every trigger that has a player brings.
  doing:
    "{act}":
      also: ["(ever|manage(s) to|happen(s) to) {act}"]
      has: actor
      without: and
      terms: {everyone: around(player)}
  when:
    when {anyone} {doing}:
      also: ["{whenever} {anyone} {doing}", "{whenever} {doing} by {anyone}"]
      is: ""
    when you {doing}:
      also: ["{whenever} {you} {doing}"]
      reads: when someone <doing>
      has: [you, subject]
      unlisted: yes
    when {known} {doing}: {also: ["{whenever} {known} {doing}"], is: player == <known>}
    when {doing}: {also: ["{whenever} {doing}"], reads: when someone <doing>, has: you, unlisted: yes}
    # "When a 7 is played, swap hands with Bo." But "when a 7 is played, draw 2" does not say who.
    after {doing}:
      also: ["{whenever} {doing}"]
      reads: when someone <doing>
      has: [you, they, subject]
      without: [penalty, giving]
      unlisted: yes
    when {doing} by {known}:
      also: ["{whenever} {doing} by {known}"]
      reads: when <known> <doing>
      is: player == <known>
      unlisted: yes
    when they {doing}:
      also: ["{whenever} they {doing}"]
      reads: when <foreteller> <doing>
      is: <foretold>
      has: foretold
      needs: foreteller
      unlisted: yes
    when {event}: {also: ["{whenever} {event}"]}
    "{moment}":
    when your hand {doing}:
      also: ["{whenever} your hand [size] {doing}"]
      reads: when someone <doing>
      has: [you, subject, hand]
      unlisted: yes
    for {doing}:
      also: ["(for|upon|on) {doing}"]
      reads: when someone <doing>
      has: [you, subject, reward]
      unlisted: yes
    when a hand {doing}:
      also: ["{whenever} (a|any|someones|somebodys|anyones|anybodys|(a|any) players) hand [size] {doing}"]
      reads: when someone <doing>
      has: [they, hand]
      unlisted: yes
  lead:
    "{whoever} {doing}": {is: "", reads: when someone <doing>, has: subject}
    # "Anyone with 10 cards", "the winner of a round".
    anyone {doing}:
      also: ["({anyone}|everyone|players|the [player|round]|round) {doing}"]
      is: ""
      reads: when someone <doing>
      has: subject
      unlisted: yes
    # "Someone plays a 6 and they draw 2". With no "they", the drawing could be part of the when.
    someone {doing} and:
      also: ["{anyone} {doing} [,] and"]
      is: ""
      reads: when someone <doing>
      unlisted: yes
    a player whose hand {doing}:
      also: ["({anyone}|players|the player) whose hand {doing}"]
      is: ""
      reads: when someone <doing>
      has: [subject, hand]
      unlisted: yes
    the first to {doing}:
      also: ["([the] first [player|one]|whoever is [the] first) (to|who|that) {doing}"]
      is: ""
      reads: when someone <doing>
      has: [subject, terse]
      needs: ending
      unlisted: yes
    "{doing} to":
      also: ["[you] {doing} [,] (to|,|then|=)"]
      reads: when someone <doing>
      has: [you, subject, reward]
      unlisted: yes
    # "Play a 9 and draw 2", "10 cards and you're out".
    "{doing} and":
      also: ["[you] {doing} [,] and"]
      reads: when someone <doing>
      has: [you, subject, reward, terse]
      unlisted: yes
    # "Playing a 9 makes you draw 2."
    "{doing} makes":
      also: ["[you] {doing} [make(s)|let(s)|force(s)|allow(s)|cause(s)]"]
      reads: when someone <doing>
      has: you
      unlisted: yes
    # "Playing a 9 wins the game". But "playing a 9 skips a turn" does not say whose.
    "{doing}":
      reads: when someone <doing>
      has: [you, subject, reward, itself]
      without: [penalty, giving]
      unlisted: yes

  round: [each round, "(a|the|every|each|any) [new] round"]
  event:
    a round starts:
      also: ["{round} (starts|begins)", the cards (is|has been) dealt]
      has: [start, in_play]
      settles: That is just after the deal.
      rules: [{after: set_up, do: <do>}]
  moment:
    at the start of each round:
      also:
        - "[at|on] [the] [very] (start|beginning) of {round}"
        - "[right|just|straight] after (the deal|dealing)"
        - "[before] (each|every) round"
        - (before ({round}|play) (starts|begins) [{round}]|to (start|begin) {round}|at round start)
        - (each|every) round (starts|begins) with
      reads: when a round starts
      has: [start, in_play]
      settles: That is just after the deal.
      rules: [{after: set_up, do: <do>}]
    at the start of the game:
      also:
        - (at|on) [the] (start|beginning) of (the|a|each|every) (game|match)
        - when the game (starts|begins)
        - at the [very] (start|beginning) of play
      has: [start, in_play]
      settles: That is just after the first deal.
      rules: [{after: set_up, if: round == 1, do: <do>}]
