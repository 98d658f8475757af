name: The Juggernaut
text: One player is dealt a far larger hand, goes last, and may take their time.
for: goono
timed: player != the_juggernaut or hurried

options:
  juggernaut: {type: player, clause: G54, text: "Who is the Juggernaut. With nobody named, the dealer is."}
  juggernaut_cards:
    type: number
    default: 14
    min: 1
    max: 200
    clause: G54
    text: Cards dealt to the Juggernaut.

variables:
  hurried: {type: yes/no, reset: turn, shown: Hurried, text: Whether the Juggernaut must play now.}

values:
  the_juggernaut:
    clause: G54
    text: Who the Juggernaut is.
    is: dealer if juggernaut == none else juggernaut
    shown: Juggernaut

moves:
  hurry:
    clause: G56
    text: On the Juggernaut's turn, ask them to play now. All the others must agree.
    who: anyone
    conduct: yes
    if: turn == the_juggernaut and player != turn
    refusal: Only the Juggernaut can be hurried, on their turn and by another player.
    do:
      - vote: Must {turn} play now?
        voters: others(turn)
        share: all
        bots: voter not in side(turn)
        then:
          - set: {hurried: yes}
          - say: "{turn} must play now."

rules:
  juggernaut-hand:
    clause: G54
    text: The Juggernaut is dealt {juggernaut_cards} cards.
    adjust: deal_size
    if: player == the_juggernaut
    to: juggernaut_cards
  juggernaut-goes-last:
    clause: G55
    text: The Juggernaut goes last, so the player on their left starts.
    adjust: starter
    if: the_juggernaut in players
    to: left_of(the_juggernaut)
  play-now:
    clause: G56
    text: A Juggernaut who has been hurried may only `play`, `draw` or call `uno`.
    forbid: any move
    if: hurried and player == the_juggernaut and move not in [play, draw, uno, goono]

examples:
  - name: the Juggernaut gets 14 cards and goes last
    players: [Ann, Bo, Cy]
    options: {juggernaut: Bo}
    steps:
      - expect: {turn: Cy, count: {Ann: 7, Bo: 14}}
