# Model-written and model-labelled. Readings, each with roundabout ways of saying it.
goono:
  A 9 is wild.: [i want 9s to be wild, you can use a 9 as a wild, 9s r literally crazy now]
  A red 9 skips the next player.:
    - 9s that are red shall block the next player
    - both red 9s jump the next person
  A 3 cannot be played on a 4.:
    - you can't follow a 4 with a 3
    - if the top card is a 4 you cant play a 3
    - you can't play a 3 when there's a 4 on top
  A 3 can only be played on a red card.:
    - you can only play a 3 if the top card is red
    - a 3 can't be played on anything but a red card
  A 10 goes on anything.: [10s dont have to match, you can play a 10 no matter what the top card is]
  Nobody may go out on a 3.: [you can't win if your last card is a 3, One cannot end a round with a 3.]
  Everyone starts with 6 cards.:
    - each player starts the round with a hand of six cards
    - 6 card starting hands
  Bo starts with 9 cards.: [Bo's starting hand is 9 cards]
  When someone plays a 9, everyone draws 1 card.: [if you play a 9 you all draw 1, 9s everyone draws one]
  When someone plays a 9, that player scores 5 points.:
    - playing a 9 is worth 5 points
    - if you play a 9 your score goes up by 5
  When someone plays a 9, that player misses a turn.: [playing a 9 costs you a turn]
  When someone plays a 9, the player after whoever played it shows their hand to everyone.:
    - if you play a 9 the person after you has to show their hand
  When someone plays a 3, play reverses and the next player draws 1 card.:
    - a 3 flips the direction and the next player draws 1
  When someone plays a 9, all hands pass to the left.:
    - if you play a 9 everybody's hand moves one seat to the left
  When someone reaches 12 cards, that player is out.:
    - 12 cards and you're out
    - when your hand reaches 12 you drop out
    - A player whose hand reaches twelve cards is disqualified.
  When someone grows to 6 cards, that player discards 1 card.: [when your hand reaches 6 cards chuck one]
  When someone wins a round, that player scores 5 points.:
    - 5 bonus points for winning a round
    - the first player to go out gets 5 points
    - when the round ends the winner gets 5 points
  When Bo plays a 9, Bo draws 2 cards.: [Bo has to pick up two every time he plays a 9]
  When someone plays a 6, play reverses.: [ok so the order of play is reversed by any six lol]
  A 5 is a +3 card.: [make the 5 a +3]
  When someone plays a 9, another player chosen by whoever played it draws 3 cards.:
    - play a 9 and pick a player, they draw 3
  When someone gets down to 1 card, that player shows their hand to everyone.:
    - when ur on ur last card u have to show it
  When someone plays a 7, that player swaps hands with the player with the fewest cards.:
    - whoever plays a 7 swaps hands with the person with the least
crazy-eights:
  A jack is worth 15 points.: [Knaves count fifteen points apiece., the value of a jack is 15]
