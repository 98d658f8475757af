# Nothing comes after finish_round, and each round resets the lives.
for: uno
variables:
  lives: {type: number, per: player, start: 5}
rules:
  lose-a-life:
    text: The round's loser loses a life. At none they are out.
    after: finish_round
    do:
      - let: {loser: highest p in players by count(p.hand)}
      - add: {loser.lives: -1}
      - {if: loser.lives == 0, knock_out: loser}
  a-card-a-life: {text: You are dealt as many cards as you have lives., adjust: deal_size, to: player.lives}
