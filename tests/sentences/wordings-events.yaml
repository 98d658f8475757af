# Model-written. Under each game, a reading and the wordings that must become the very same rule.
goono:
  When someone plays a 7, that player swaps hands with the dealer.: [when a 7 comes down swap cards with the dealer]
  When someone plays a 5, that player wins the game.: [first person to play a 5 wins]
  When someone plays a 5, the next player misses a turn and draws 2 cards.:
    - should anybody play a five the next player skips and draws 2
  When Cy plays a 5, everyone else draws 1 card.: [if a 5 is played by Cy each of the other players takes one]
  When someone plays a 5 on a 6, play reverses.: [a 5 on a 6 reverses the direction]
  Whoever cannot play draws 2 cards in place of the usual draw.:
    - if you cant play you draw 2
    - pick up two cards if u cant go
  When someone plays a 9, the next player draws 2 cards.:
    - When a 9 is played, the next player draws 2.
    - if you play a 9 the next player has to pick up 2
    - the next person picks up two cards whenever somebody puts down a nine
    - play a 9 and the next player takes 2
    - every time a nine gets played next player draws 2 cards
    - if u put a 9 down the person after you has to pick 2 up
    - whoever plays a 9 makes the next player draw 2
    - playing a 9 makes the next player pick up 2
    - after someone lays a 9, whoever is next must draw two from the deck
    - play a 9 -> next player draws 2
    - If anyone plays a nine, then the following player gets 2 extra cards.
  A 9 means that the next player draws 2 cards.:
    - 9s make the next player draw 2
    - a nine means the next person picks up 2
    - "9: next player draws 2"
    - nines force the next player to take two cards
  When someone plays a 3 or a 4, that player goes again.:
    - whoever plays a 3 or a 4 goes again
    - if you play a 3 or 4 you get another turn
    - play a three or a four and you get to go again
    - you go again if you play a 3 or a 4
    - when someone plays a 3 or 4 they take another go
    - if you play a 3 or a 4, play again
    - anyone who lays a 3 or a 4 can play again
  When someone plays a 5, that player draws 1 card.:
    - whoever plays a 5 draws a card
    - if you play a five pick up one
    - draw a card when you play a 5
    - when a 5 is played the person who played it takes a card
    - if somebody plays a 5 he has to draw 1
  When someone plays a red 10, that player swaps hands with a player of their choice.:
    - play a red 10 and u swap hands with whoever you want
    - whoever plays a red ten trades hands with anyone they like
    - if you play a red 10 you have to switch hands with another player
    - when a red 10 is played that player swaps their hand with someone
  When someone plays a 6 on a 9, everyone else draws 1 card.:
    - when someone puts a 6 on a 9 everyone else draws a card
    - if a 6 is played on top of a 9 all the other players pick up 1
    - put a 6 on a 9 and everybody else takes one card
    - putting a 6 on a 9 makes everyone else draw
    - if you play a six after a nine everyone except you draws 1
  When someone plays 3 or more cards at once, the next player misses a turn.:
    - if you play 3 cards at once the next player misses a turn
    - when three or more cards are played at the same time the next person gets skipped
    - put down at least 3 cards in one go and the next player loses their turn
  When someone plays 2 or more cards at once that are each a 9, that player goes again.:
    - if you play two 9s you go again
    - whoever plays a pair of nines goes again
    - play 2 nines at once and go again
  When someone plays 3 or more cards of one rank at once, play reverses.:
    - when you play three of a kind the direction changes
  When someone gets down to 2 cards, that player shows their hand to everyone.:
    - anyone who gets down to 2 cards has to show everyone their hand
    - anyone left with 2 cards shows their hand
    - when youre down to two cards you reveal your hand
    - if you have 2 cards left you must show your cards to everybody
    - once a player is down to 2 they show their hand
    - anyone with only 2 cards left shows their hand
  When someone gets down to 1 card, the next player draws 1 card.:
    - when youre on your last card the next player draws one
    - if someone has one card left the next person takes a card
  When someone has 10 or more cards, that player is out.:
    - if you have 10 or more cards youre out
    - anyone with at least ten cards is eliminated
    - if ur holding 10 cards or more ur out of the game
    - you lose if you have 10+ cards
  When someone reaches 12 cards, that player is out.: [whoever reaches 12 cards is out, if you hit 12 cards you're out]
  When a round starts, the dealer draws 2 cards.:
    - at the start of every round the dealer takes 2 extra cards
    - the dealer draws two at the beginning of each round
    - when a new round begins dealer picks up 2
    - every round starts with the dealer drawing 2 cards
  When someone wins a round, that player scores 3 points.:
    - whoever wins a round gets 3 bonus points
    - the winner of each round gets three extra points
    - if you win a round you score 3
    - you get 3 points when you go out
  When a round ends, the player with the most cards loses 5 points.:
    - at the end of each round whoever has the most cards loses 5 points
  When someone plays an 8, the player with the most cards discards 1 card.:
    - when an 8 is played the person with the most cards gets to discard one
    - if you play an eight whoever has the biggest hand gets rid of a card
  When someone plays a 5, that player gives 2 cards to the previous player.:
    - if you put down a 5 you give 2 of your cards to the previous player
    - whoever plays a 5 gives the previous player two cards
    - play a 5 and pass 2 cards to the person before you
  When someone plays a 4, that player gives 1 card to the player on their left.:
    - if you play a 4 give a card to the person on your left
  When someone plays a 4, the player on the right of whoever played it draws 1 card.:
    - if you play a 4 the person to your right picks up 1
  When someone plays a 4, that player takes 1 card from a player of their choice.:
    - if you play a 4 steal a card from anyone
  When someone plays a 4, that player looks at the hand of the next player.:
    - if you play a 4 you get to look at the next player's hand
  When someone plays a 4, everyone passes 1 card to the left.:
    - when a 4 is played everyone passes a card to the left
    - if you play a 4 everybody gives one card to the person on their left
  When someone plays a 4, that player misses 2 turns.: [whoever plays a 4 misses their next two turns]
  When someone plays a 4, that player wins the round.: [play a 4 and you win the round]
  When someone plays a 4, that player is out of the round.: [whoever plays a 4 is out for the round]
  When someone plays a 4, each of the next 2 players draws 1 card.: [when a 4 is played the next two players draw a card each]
  When someone plays a 4, play skips the next player.: [if you play a 4 skip the next person]
  When Bo plays a 4, Bo draws 2 cards.: [if bo plays a 4 he picks up 2, "Whenever Bo plays a four, Bo takes two."]
  When someone plays a 4, the next player draws 2 cards and whoever played it goes again.:
    - if you play a 4 the next player draws 2 and you go again
  When someone plays a 4, that player picks another player and swaps hands with the chosen player.:
    - if you play a 4 pick someone and swap hands with them
  When someone plays a 4, that player picks another player and the chosen player draws 2 cards.:
    - if someone plays a 4 they pick a player and that player draws 2
    - if you play a 4 choose a player and they draw 2
  When someone plays a club card, that player loses 2 points.:
    - playing a club costs you 2 points
    - you lose 2 points for playing a club
    - every club you play loses you two points
  When someone plays a 6, the player before whoever played it draws 2 cards.:
    - if anyone plays a 6 the person before them draws 2
  When someone goes out on a 9, that player scores 5 points.: [if you go out on a 9 you get 5 points]
  When someone plays a 4, that player may swap hands with a player of their choice.:
    - if you play a 4 you can swap hands with anyone
  When someone plays a 4, that player draws 2 cards if they wish.: [whoever plays a 4 may draw 2]
  A 10 means that whoever played it goes again.: [10s let you go again, a ten means you get another turn]
uno:
  When someone plays a green card, Cy draws 1 card.:
    - whenever a green card is played Cy has to take a card
    - cy picks up 1 every time someone plays a green
  When someone draws a card, play reverses.:
    - any time someone draws a card the direction switches
    - whenever anybody picks up, the direction of play is reversed
    - if you draw you reverse the direction
    - when a card is drawn play goes the other way
  When someone plays a number below 2, all hands pass to the left.:
    - when a number below 2 gets played everyone passes their hand to the left
    - if you play anything under 2 all hands move clockwise
    - play a card lower than 2 and everybody passes their cards left
  When someone plays a 0, all hands pass to the right.: [when a zero is played everyone gives their hand to the person on their right]
  When someone plays an odd number, that player loses 5 points.:
    - play an odd number and you lose 5 points
    - whoever plays an odd card gets -5 points
  When someone plays a number above 7, the next player draws 1 card and misses a turn.:
    - if someone plays a number higher than 7 the next player draws one and misses their turn
    - when you play a card above 7 the next person has to pick up 1 and miss a go
    - if you play a number over 7 the next player takes a card and is skipped
    - if you play a number over 7 the next player takes a card and they lose their turn
  When someone plays a skip, the player with the fewest cards draws 3 cards.:
    - When a skip is played, whoever has the least cards picks up three
  When someone plays a wild draw four, that player goes again.:
    - If you play a wild draw four, you go again
    - if you play a wild draw 4 then you go again
    - play a +4 and go again
  When someone plays a red draw two, everyone draws 1 card.: [when a red +2 is played everyone draws 1]
  When someone plays a wild, that player draws 4 cards.: ["if you play a wild, draw 4"]
  When someone plays a 1, that player discards 2 cards.: [if you play a one you get to throw away two cards]
  When someone plays a red 5, play reverses.: [when R5 is played the order flips]
  When someone draws because they cannot play, that player misses a turn.: [if you cant play you miss a turn]
crazy-eights:
  When someone plays a spade card, everyone draws 1 card.:
    - whenever any spade gets played everybody picks up 1
    - if you play a ♠ all players must draw a card
  When someone plays the queen of spades, that player wins the game.:
    - whoever plays the queen of spades wins the game
    - if you play the queen of spades you win
    - playing the queen of spades wins you the game
  When someone plays a heart queen, that player wins the game.: [play Q♥ and you win the match]
  When someone plays a jack, another player chosen by whoever played it misses a turn.:
    - if you play a jack pick someone to miss their next turn
    - whoever plays a jack chooses a player who misses a turn
    - when you play a jack you can make anyone miss a go
    - if you play a jack a player of your choice gets skipped
  When someone plays a king, play reverses and the dealer scores 10 points.:
    - When a King is played, play reverses and the dealer scores 10 points.
  When someone plays a 2, that player gives 1 card to a player of their choice.:
    - anyone who plays a two gives one card to a player of their choice
    - if you play a 2 give someone a card
    - play a deuce and you hand a card to whoever you want
  When someone plays an ace on a face card, that player swaps hands with the player with the fewest cards.:
    - put an ace on a face card and you have to swap hands with the player with the fewest cards
bingo:
  When someone plays a 3, the previous player draws 2 cards.: [if u play a 3 the person before u picks up 2]
  Nobody may go out on a draw four.: [you cant go out on a +4]
