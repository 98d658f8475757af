# Model-written. Each sentence must be refused, with these words underlined. "" is its end, and * all of it.
goono:
  5s swap: swap
  7s swap hands: swap hands
  when a 6 is played the next player draws 2 or misses a turn: or
  if you play a 9 the next player draws 2 unless its their birthday: unless
  whoever plays a 4 and doesnt say thank you picks up 2: thank
  when a 3 is played everyone has to talk in a british accent: talk
  anyone who laughs takes a card: laughs
  all red cards except 5s are wild: except
  when a 9 is played: ""
  the next player draws 2: ""
  when a 9 is played draw 2: draw 2
  9s draw 2: draw 2
  2s make you pick up 2: pick up 2
  if someone plays a 9 you draw 2: you
  if you play a 9 they draw 2: they
  if you play a 3 and a 4 you go again: play a 3 and a 4
  if you play a 9 and draw a card, you miss a turn: a
  if you dont play a 9 you draw 2: dont
  when a 9 is not played everyone draws 1: not
  when a 9 is played the next player doesnt draw 2: doesnt
  when a 9 is played nobody draws 2: nobody
  when a 9 is played the next player gets 2: gets 2
  when a 9 is played the next player draws 2000 cards: "2000"
  when a 9 is played the next player draws 0: "0"
  when a 9 is played the next player draws half their hand: half
  when a 9 is played the loser draws 2: the loser
  when a 9 is played I draw 2: I
  when a 9 is played Zed draws 2: Zed
  when a 9 is played someone draws 2: someone
  when a 9 is played everyone swaps hands: swaps hands
  when a 9 is played everyone goes again: goes again
  when a 9 is played the next player draws 2 and everyone else draws 1: everyone else
  if you play a 9 pick someone: pick someone
  if you play a 9 pick someone and show their hand: show their hand
  if you play a 9 the next player discards one of your cards: discards one of your cards
  if you play three 9s in a row you win: row
  if you play a 9 on your first turn you go again: your
  the first person to play a 9 draws 2: the first person to play a 9
  when a 6 is played they draw 2: they
  numbers above 10 are wild: above 10
  cards below 2 skip: below 2
  if you play a 9 you skip: skip
  whoever plays a 9 skips: skips
  if you cant play you draw 2 and lose a point: draw 2
  if you play a 9 the next player gives 2 cards to the next player: gives 2 cards to the next player
  when a 9 is played pass a card to the left: pass a card to the left
  whoever wins a round draws 2: draws 2
  at the start of each round the next player draws 2: the next player
  cards between 3 and 6 are wild: cards between 3 and 6
  wild cards do nothing: do nothing
  kings count as 10: "10"
  jacks skip instead of reversing: reversing
  9s are wild for one round: for
  9s are wild but only for Bo: only
  9s are sometimes wild: sometimes
  green cards are wild: green
  when Bo plays a 9 Cy draws 2: "*"
  if someone plays a 9 the next player draws 2 and they miss a turn: "*"
  when a 9 is played the next player draws 2 and they go again: go again
  if you play a 9 the next player gets an extra turn: gets an extra turn
  if you play a 9 you both draw 1: both
  if you play a 9 each draw 1: each
  a 3 can be used as a king: can
  someone plays a 6 and draws a card: draws a card
  whoever plays all the aces wins: plays all the aces
  whoever plays both red jacks wins: plays both red jacks
  if you play another 9 you go again: another
  9s dont always skip: always
  if you play a red straight you win: straight
  the next player draws 2 if they play a 9: if they play a 9
  when a 9 is played a player draws 2: a player
  if you play a 6 the last player draws 1: the last player
  a 3 cant be played on other numbers: other
  when a 9 is played the player with the most draws 2: most
  if you play a 9 show it: show it
  10 cards, everyone draws 1: 10 cards
  when you reach 12 you are out: reach 12
  if you play a 9 pick someone to draw 2 and go again: "*"
  you can only play a 7 on a 7: "*"
  the king or queen of spades is wild: "*"
  even hearts and spades are wild: "*"
  9s dont skip and reverse: and
  if you play a 9 it changes: it
  if you have 2 you win: have
  if you play a 9 the next player draws until they get a red card: until
  if you play a 9 you swap a card with the next player: a
  if you play a 9 or draw a card you miss a turn: a
  9s are wild if you have 3 cards: if
  the first 9 is wild: first
crazy-eights:
  red 3s and 4s are wild: "*"
  aces are worth 3 cards: cards
  playing a 9 gives the next player 2 cards: gives the next player 2 cards
  playing a 9 skips a turn: skips a turn
  at the start of each round the dealer gets 5 cards: "*"
uno:
  you cant play a skip on another one: another one
  when a blue card is played on a red one everyone draws 1: a red one
  cards above 9 are wild: above 9
  queens skip the next player: queens
  when one card is played play reverses: one
  face cards are wild: face cards
  whoever plays a heart draws 2: heart
  you cant play a 10 on a 5: "10"
