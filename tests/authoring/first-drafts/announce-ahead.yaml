# The flag is gone as soon as the turn passes.
for: crazy-eights
variables:
  announced: {type: yes/no, per: player, reset: turn}
moves:
  announce: {if: not player.announced, do: [{set: {player.announced: yes}}]}
rules:
  announce-ahead:
    text: You may go out only if you announced it on your previous turn.
    prevent: go_out
    if: not player.announced
    do: [{take: 1}]
