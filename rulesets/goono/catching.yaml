name: Catching
text: What it costs to forget UNO, and how a catch is disputed.
extends: [goono/round, lib/uno-call]

variables:
  accused: {type: player, text: Who was last caught.}

actions:
  lose_next_turn:
    clause: G36
    text: A player loses their next turn, which is the present one if it is theirs.
    takes: [player]
    do:
      - if: player == turn
        then: [lose_turn, end_turn]
        else: [miss_turn]

moves:
  goono:
    clause: G38
    text: The same as `uno`.
    who: anyone
    conduct: yes
    do: [call_uno]
  dispute:
    clause: G37
    text: Straight after you are caught, claim that you both spoke at once.
    who: reaction
    if: player == accused
    refusal: Only the player who was caught may dispute it.
    eager: 15 # most catches go undisputed

rules:
  caught-out:
    clause: [G36, G37]
    text: >-
      A player who is caught draws 2 and loses their next turn. They may first `dispute` it, and then pay only
      if more than half of the others say that the catcher was first.
    instead_of: caught
    do:
      - set: {accused: player}
      - pause: "{player} may dispute the catch."
        for: [dispute]
        then:
          - vote: Did {catcher} speak before {player}?
            voters: others(player) - catcher
            bots: voter not in side(player)
            else:
              - say: "{player} counts as having called, and pays nothing."
              - call_uno
              - stop
      - caught
      - lose_next_turn
