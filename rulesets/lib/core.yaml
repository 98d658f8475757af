name: The core
text: What lies beneath every game, without being asked for.

mistakes:
  next_player: next_after(player)
  next: next_after(player)
  next_turn: next_after(player)
  player.next: next_after(player)
  previous_player: last_before(player)
  player.previous: last_before(player)
  current_player: turn
  opponent: next_after(player) for one, or others(player) for them all
  opponents: others(player)
  everyone: players
  draw_pile: deck
  my_hand: player.hand
  player.cards: player.hand for the cards, or count(player.hand) for how many
  card.number: number(card.rank)
  card.value: card.rank, or number(card.rank) to do sums with it

words:
  direction: [clockwise, {counterclockwise: {called: [anticlockwise]}}]
  share: [half, more than half, two thirds, all]
  lasting: [round, match, good]

zones:
  deck: {text: Every card starts each round here.}
  hand: {per: player, seen_by: owner}

values:
  sees:
    text: Whether this viewer sees this card where it lies.
    takes: {viewer: player, card: card}
    is: face_up(viewer, card)
  standing:
    text: How well a player is doing. The highest is in the lead.
    takes: [player]
    is: player.score

actions:
  set_up:
    text: Prepares each round. An example's `given` takes its place.
    do:
      - shuffle: deck
  start_play:
    text: Runs once the cards are out, whether they were dealt or given.
  between_rounds:
    text: Runs after a round that is not the last, while the cards still lie.
  stalled:
    text: Runs when the rules leave nobody a move, even after waiting.
    do:
      - {end_match: none, because: stalled}
