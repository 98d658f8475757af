# Only a play ends the demand, so it goes on round the table for as long as players draw.
for: uno
variables:
  demand: rank
rules:
  demand-met: {before: lay, do: [{set: {demand: none}}]}
  ones-demand:
    text: A 1 names a rank that the next player must play.
    after: effect
    if: card.rank == 1
    do:
      - {ask: player, question: "Which rank?", for: rank}
      - set: {demand: answer}
  the-rank-goes: {allow: matches, if: card.rank == demand}
  nothing-else-goes: {forbid: matches, if: demand != none and card.rank != demand and card.rank != 1}
