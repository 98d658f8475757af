name: Teams
text: Partners sit opposite each other, trade cards, drop hints and win together.
for: goono
extends: lib/partners

players:
  only: [4, 6]
  text: Teams are pairs who sit opposite each other, so they need four or six players.

variables:
  traded: {type: yes/no, reset: turn, text: Whether this turn's chance to trade is gone.}
  barred:
    type: yes/no
    per: player
    shown: May not trade
    text: Whether a challenge has cost a player the trade.
  gave_clue:
    type: yes/no
    per: player
    survives_rewind: yes
    text: Whether a player's latest clue may be challenged.
  named_a_card:
    type: yes/no
    per: player
    survives_rewind: yes
    text: Whether that clue named a card, which is what a bot judges it by.
  # It outlasts a redeal, which is the same round.
  rule_bent:
    type: yes/no
    reset: match
    shown: Partners talk freely
    text: Whether a split vote has bent the rule on clues.

moves:
  trade:
    clause: G59
    text: Once a turn, before you play, give your partner a card and get one back.
    secret: yes
    takes: {card: card}
    if: partner(player) in players and count(player.hand) >= 3 and count(partner(player).hand) >= 3
    refusal: To trade, you and your partner must both hold three cards or more.
    prefer: -60 if special(card) else -50 # below any play and above a draw; a plain card goes first
    do:
      - let: {other: partner(player)}
      - ask: other
        question: Which card do you give {player} in return?
        from: other.hand
        as: returned
        prefer: (2 if matches(player, choice) else 0) - (1 if special(choice) else 0)
      - {put: card, from: player.hand, on: other.hand}
      - {put: returned, from: other.hand, on: player.hand}
      - {reveal: card, to: other, saying: "{player} gives you"}
      - {reveal: returned, to: player, saying: "{other} gives you"}
      - set: {traded: yes}
      - say: "{player} and {other} trade a card."
  clue:
    clause: G60
    text: Give your partner a hint, aloud. Name a suit or be vague, but do not name a card.
    who: anyone
    interrupts: yes
    conduct: yes
    takes: {message: text}
    do: [speak]
  challenge:
    clause: [G60, G61]
    text: Claim that an opponent's latest clue gave too much away. The other teams vote.
    who: anyone
    conduct: yes
    takes: {target: player}
    if: target not in side(player) and target.gave_clue
    refusal: You may challenge an opponent's latest clue, once.
    do:
      - set: {target.gave_clue: no}
      - vote: Did the clue from {target} give too much away?
        voters: players - side(target)
        bots: target.named_a_card
        then:
          - for_each: culprit in side(target) where culprit in players
            do:
              - take: {count: 2, player: culprit, cause: player}
              - set: {culprit.barred: yes}
          - say: They may not trade until one of them has finished a turn.
        else:
          - if: count(ayes) == count(noes)
            then:
              - set: {rule_bent: yes}
              - say: The vote is split, so the rule is bent. Until the round ends, partners may tell and show.

rules:
  partners-win-together:
    clause: [G57, G58]
    text: When a player wins, so does their partner, unless the partner was put out of the match.
    adjust: side
    if: player != none and partner(player) in in_match
    to: value + partner(player)
  one-trade-a-turn:
    clause: G59
    text: You may trade once a turn, before you play. Taking the play back does not reopen the chance.
    forbid: move trade
    if: traded
  no-trade-after-takeback:
    clause: G59
    text: A play closes the chance to trade even if it is taken back.
    after: move takeback
    do:
      - set: {traded: yes}
  no-naming-cards:
    clause: G60
    text: Partners may not `tell` or `show` each other anything. Give a `clue` aloud.
    forbid: [move tell, move show]
    if: target == partner(player) and not rule_bent
  talk-is-a-clue:
    clause: G60
    text: Whatever is said aloud counts as a clue, which an opponent may `challenge`.
    after: [move clue, move say]
    do:
      - set: {player.gave_clue: yes, player.named_a_card: count(cards_named(message)) > 0}
  clues-are-talk:
    clause: [G11, G60]
    text: A clue leaves the chance to take a play back open.
    allow: leaves_takeback_open
    if: move == clue
  trade-lost:
    clause: G60
    text: Partners who lose a challenge draw 2 each, and may not trade until one of them has finished a turn.
    forbid: move trade
    if: player.barred
  trade-regained:
    clause: G60
    text: Partners may trade again once one of them has finished a turn.
    before: end_turn
    if: player.barred
    do:
      - for_each: member in side(player)
        do:
          - set: {member.barred: no}
  bent-rule:
    clause: G61
    text: Once a challenge has split the vote exactly, there are no more challenges until the round ends.
    forbid: move challenge
    if: rule_bent
  rule-restored:
    clause: G61
    text: A new round restores the rule on clues.
    before: between_rounds
    do:
      - set: {rule_bent: no}

examples:
  - name: a partner shares the win
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: 5H, Bo: 4C 5C, Cy: 6C 8C, Di: 3D 4D}, pile: 9H}
    steps:
      - Ann: play 5H
      - expect: {winners: [Ann, Cy]}
