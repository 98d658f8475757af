name: Interruptions
for: ../race.yaml
moves:
  object: {text: Object to a 9., who: reaction, do: [{add: {player.score: 10}}]}
  propose:
    text: Bring in a rule.
    who: anyone
    conduct: true
    takes: {rule: new rule}
    do: [{enact: rule}]
rules:
  eights-ask:
    text: An 8 asks the next player whether to see the hand.
    after: lay
    if: card.rank == 8
    do:
      - {ask: next_after(player), question: "Look?"}
      - {if: answer, reveal: player.hand, to: next_after(player)}
  nines-pause:
    text: Anyone may object to a 9, or else it scores 100.
    after: lay
    if: card.rank == 9
    do:
      - {pause: "Any objection?", for: [object], else: [{add: {player.score: 100}}]}
  thaw:
    text: After five seconds anything goes.
    whenever: now >= 5000 and floor > 0
    do: [{set: {floor: 0}}]
