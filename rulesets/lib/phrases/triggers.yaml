name: Triggers
text: When a rule happens. An `act` is what one player does, and an `event` has no player.

phrases:
  whenever: [when, "(any|every|each) time [that]", as soon as, after, the moment, if ever]
  anyone:
    someone:
      also: [anyone, "(a|any|one) player", anyone at all]
      is: player
      them: <doer>
  whoever:
    whoever:
      also: ["(anyone|someone|everyone|(a|any|the|every|each) player|players|those) (who|that)", whoevers]
      is: player
      them: <doer>
  you: [you, youre, youve, you ever]

  # What every trigger that has a player brings.
  doing:
    "{act}": {also: ["ever {act}"], has: actor, terms: {everyone: around(player)}}
  when:
    when {anyone} {doing}: {also: ["{whenever} {anyone} {doing}"], is: ""}
    when you {doing}:
      also: ["{whenever} {you} {doing}"]
      reads: when someone <doing>
      has: [you, subject]
      unlisted: yes
    when {known} {doing}: {also: ["{whenever} {known} {doing}"], is: player == <known>}
    when {doing}: {also: ["{whenever} {doing}"], reads: when someone <doing>, has: [you, they], unlisted: yes}
    when {event}: {also: ["{whenever} {event}"]}
    "{moment}":
  lead:
    "{whoever} {doing}": {is: "", reads: when someone <doing>, has: subject}

  round: [each round, "(a|the|every|each) [new] round"]
  event:
    a round starts:
      also: ["{round} (starts|begins)", the cards (is|has been) dealt]
      has: [start, in_play]
      settles: That is just after the deal.
      rules: [{after: set_up, do: <do>}]
  moment:
    at the start of each round:
      also: ["(at|on) [the] (start|beginning) of {round}", "[right|just|straight] after the deal"]
      reads: when a round starts
      has: [start, in_play]
      settles: That is just after the deal.
      rules: [{after: set_up, do: <do>}]
