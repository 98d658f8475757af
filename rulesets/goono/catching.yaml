name: Catching
text: What it costs to forget UNO, and how a catch is disputed.
extends: [goono/round, lib/uno-call]

variables:
  accused: {type: player, text: Who was last caught.}
  down_at: {type: number, per: player, text: When a player last came down to one card.}

values:
  caught_at_once:
    clause: G37
    text: Whether a player came down to one card within the last 3 seconds.
    takes: [player]
    is: now <= player.down_at + 3000 # `now` is in milliseconds

actions:
  settle_dispute:
    clause: G37
    text: The others vote on who spoke first. With nobody to vote, the dispute holds only if it was `close`.
    takes: {player: player, catcher: player, close: yes/no}
    do:
      - if: count(others(player) - catcher) > 0
        then:
          - vote: Did {catcher} speak before {player}?
            voters: others(player) - catcher
            bots: voter not in side(player)
            then: [stop]
        else:
          - if: not close
            then:
              - say: The catch came more than 3 seconds after the card, so it stands.
              - stop
      - say: "{player} counts as having called, and pays nothing."
      - call_uno
      - set: {accused: none}
  lose_next_turn:
    clause: G36
    text: A player loses their next turn, which is the present one if it is theirs.
    takes: [player]
    do:
      - if: player == turn
        then: [forfeit_turn]
        else: [miss_turn]

moves:
  goono:
    clause: G38
    text: The same as `uno`.
    who: anyone
    interrupts: not asked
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
  time-the-last-card:
    clause: G37
    text: With nobody else to vote, a dispute holds only if the catch came within 3 seconds of the card.
    after: notice_hand
    do:
      - set: {player.down_at: now}
  caught-out:
    clause: [G36, G37]
    text: >-
      A player who is caught draws 2 and loses their next turn. They may first `dispute` it, and then pay only
      if more than half of the others say that the catcher was first.
    instead_of: caught
    do:
      - set: {accused: player}
      - let: {close: caught_at_once(player)}
      - pause: "{player} may dispute the catch."
        for: [dispute]
        then: [settle_dispute]
      - if: player == accused
        then: [caught, lose_next_turn]
