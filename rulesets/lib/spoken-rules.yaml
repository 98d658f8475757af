name: Spoken rules
text: Rules that only the players can judge. Anyone may call a breach, and the table votes.

words:
  # Each spoken rule adds its own name. A family with no words would be taken for an attribute of cards.
  spoken_rule: [no-rule]

values:
  judges:
    text: Who votes on a breach. Bots hear nothing, so they vote only where no other person can.
    takes: {target: player}
    is: >-
      (each p in others(target) where is_person(p)) if (any p in others(target) where is_person(p))
      else others(target)

actions:
  judge_breach:
    text: The table votes on whether a player broke a spoken rule.
    takes: {target: player, broken: spoken_rule}
    do:
      - vote: Did {target} break the spoken rule {broken}?
        voters: judges(target)
        then:
          - pay_fine: {player: target}
  pay_fine:
    text: A player has been found in breach. Each spoken rule adds its own fine.
    takes: {player: player, broken: spoken_rule}

moves:
  breach:
    text: Say that a player, perhaps you, broke a spoken rule. More than half of the others must agree.
    who: anyone
    conduct: yes
    takes: {target: {type: player, from: players}}
    do:
      - ask: player
        question: Which rule did {target} break?
        from: all_but_first(every(spoken_rule))
        as: broken
      - judge_breach
