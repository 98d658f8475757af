name: Conduct
text: Getting up, ganging up and cheating.
extends: [bingo/set-up, lib/talk]

options:
  standing:
    type: players
    default: []
    clause: B31
    text: Those who play on their feet, and so cannot forfeit.
  cheat_penalty:
    type: number
    default: 2
    min: 0
    max: 100
    clause: B33
    text: Cards that a convicted cheat draws.

words:
  offence: [two-cards, hiding, wrong-card, peeking, forced-slap]

moves:
  stand:
    clause: B31
    text: Get up from the table. Once play has begun, a seated player who does so forfeits the match.
    who: anyone
    conduct: yes
    do:
      - if: play_has_begun and player not in standing
        then:
          - say: "{player} gets up, and forfeits."
          - knock_out
  accuse:
    clause: B33
    text: Accuse a player of cheating. If more than half of the others agree, they draw {cheat_penalty}.
    who: anyone
    conduct: yes
    takes: {target: player, offence: offence}
    do:
      - vote: Is {target} guilty of {offence}?
        voters: others(target) - player
        bots: count(target.hand) < count(voter.hand)
        then:
          - take: {count: cheat_penalty, player: target, cause: player}
