# Model-written. Under each game, a reading and the wordings that must become the very same rule.
goono:
  A heart or diamond number above 5 skips the next player.: [hearts and diamonds over 5 skip]
  A jack cannot be played on a jack.: [A Jack may not be placed upon another Jack., jacks on jacks are not allowed]
  A 9 is wild.:
    - nines are wild
    - 9s r wild
    - 9's are wild now
    - NINES ARE WILD!!!
    - "new rule: all nines are wild cards"
    - From now on, every 9 is a wild.
    - 9s count as wild
    - 9 = wild
    - make 9s wild
    - nines wild
    - 9s act like wilds
  A red queen is wild.: [Red Queens are wild., the red queens are wildcards, red Qs are wild]
  The queen of spades is wild.: [queen of spades is wild, the Q of spades is a wild card]
  A 3, a 4 or a 5 is wild.: ["3s, 4s and 5s are wild", 3s 4s and 5s are wild, threes or fours or fives are wild]
  A 4 or a red 3 is wild.: [4s and red 3s are wild]
  A red 3 or a black 4 is wild.: [red 3s and black 4s are wild]
  A face card is wild.: [face cards are wild, all picture cards are wild, court cards count as wilds]
  A number above 8 is wild.: [anything over 8 is wild, cards higher than an 8 are wild, numbers > 8 are wild]
  A number that is 9 or higher is wild.: [9 and up are wild, cards 9 or above are wild]
  A number from 3 to 5 is wild.: [3-5 are wild, numbers 3 through 5 are wild]
  An odd heart card is wild.: [odd hearts are wild]
  A 5 skips the next player.:
    - 5s skip
    - fives skip the next person
    - a five is a skip
    - 5s are skip cards
    - 5s skip the next players turn
    - fives act as skips
    - 5s skip a turn
    - 5s are miss a go
  A 6 skips the next 2 players.: [a 6 skips the next two people, sixes skip 2 players, 6s skip two]
  A 10 reverses the direction.:
    - tens reverse
    - 10s change direction
    - a ten switches the direction of play
    - 10s are reverse cards
    - tens reverse the order
    - 10s flip the turn order
  A 3 is a +3 card.:
    - 3s are +3
    - threes are plus three
    - a 3 is a draw 3
    - 3s are draw threes
    - 3s count as a plus 3 card
    - 3's are pick up 3
  A black 10 is a +5 card.: [black tens are +5s, black 10s = +5]
  A 7 does nothing.:
    - 7s dont do anything anymore
    - sevens do nothing
    - 7s have no effect
    - sevens are just normal cards
    - 7s don’t do anything
    - sevens lose their power
  An ace is not wild.: [aces arent wild anymore, aces are no longer wild]
  A queen does not skip.: [queens dont skip, queens no longer skip anyone]
  A black jack counts as a 3.:
    - black jacks count as 3s
    - black jacks are threes
    - a black jack is treated as a three
  A heart card counts as a spade card.: [hearts count as spades, hearts are spades]
  A 4 goes on anything.:
    - 4s go on anything
    - u can put a 4 on anything
    - fours can be played on any card
    - you can play 4s on top of anything
    - a 4 matches everything
    - u can play a 4 on top of whatever
    - 4s can be played no matter what
  A 3 goes on a 9.: [you can play a 3 on a 9, 3s can go on 9s]
  A 9 is wild and reverses the direction.: [9s are wild and reverse]
  A 9 is wild, and a 10 skips the next player.: [9s are wild and 10s skip, "nines are wild, tens skip"]
  A 3 cannot be played on a 10.:
    - you cant play a 3 on a 10
    - no 3s on 10s
    - threes can't go on tens
    - ur not allowed to put a three on top of a ten
    - nobody can lay a 3 on a 10
    - 3s cannot be played after a 10
    - a 10 cant be followed by a 3
    - no playing 3s on 10s
    - dont put 3s on 10s
    - a 3 may not be placed on a 10
  A face card cannot be played on a face card.: [you cant play a face card on another face card]
  A king can only be played on a red card.:
    - kings can only be played on red cards
    - kings only go on red
    - you can only play a king on a red card
    - a king must be played on a red card
    - kings can be played only on reds
  Only a red card can be played on a 7.:
    - only red cards can go on a 7
    - a 7 must be followed by a red card
    - after a 7 you must play a red card
  Bo cannot play an ace.: [bo cant play aces, Bo isn't allowed to use an ace]
  Nobody may go out on an ace or a joker.:
    - you cant go out on an ace or a joker
    - no finishing on aces or jokers
    - your last card cant be an ace or joker
    - you can't win with an ace or a joker
    - aces and jokers cant be your last card
    - cant end on aces or jokers
    - you cant have an ace or a joker as your last card
    - you may not play an ace or joker as your last card
  You can only go out on a number card.: [you must finish on a number, your last card has to be a number card]
  Everyone starts with 5 cards.:
    - everyone starts with 5 cards
    - we all start with five
    - deal 5 cards each
    - everybody gets dealt 5 cards
    - each player begins with five cards
    - starting hand size is 5
    - start with 5 cards
    - everyone gets 5 cards to start
  Bo starts with 8 cards.: [Bo starts with eight cards, bo is dealt 8, deal Bo 8 cards]
  The dealer starts with 2 extra cards.: [dealer starts with two more cards, the dealer is dealt 2 extra]
  The last winner starts with 1 extra card.: [whoever wins a round starts the next round with an extra card]
  Cy plays with an open hand.: [cy has to play with his cards face up]
crazy-eights:
  A face card is worth 20 points.:
    - face cards are worth 20 points each
    - face cards count 20 points
    - picture cards are worth twenty
    - face cards are 20 pts
  An ace is worth 25 points.: [aces are worth twenty five points, aces count as 25 points]
  An 8 is worth 0 points.: [eights are worth nothing, 8s are worth zero]
  A 2 is a +2 card.: [twos are draw twos, 2s are +2]
  A queen reverses the direction.: [Queens reverse the direction.]
uno:
  A 0 goes on anything.: [u can put a 0 on anything, zeros go on anything, zeroes can go on any colour]
  A 5 skips the next player.: [5s are skips, fives skip]
  A 5 counts as a skip.: [5s count as skips]
  A 5 is wild.: [5s are wild, fives are wilds]
  A 7 is a +2 card.: [7s are draw twos, sevens are +2s]
  A skip reverses the direction.: [skips reverse, skip cards also reverse the direction]
  A reverse does nothing.: [reverses do nothing, reverse cards dont do anything]
  A draw two is a +3 card.: [draw twos are +3, +2s are +3s]
  A red or blue 5 is wild.: [red and blue 5s are wild]
  A wild is worth 100 points.: [wilds are worth 100, wild cards are worth a hundred points]
  Nobody may go out on a skip.: [ur not allowed to go out on a skip, no going out on skip cards]
  Nobody may go out on a wild.: [you cant win on a wild card, cant finish with a wild]
  Nobody may go out on a wild draw four.: [you cant go out on a +4, no winning with a wild draw 4, cant end on a W+4]
  Nobody may go out on an action card.: [you cant go out on an action card]
  A draw two can only be played on an even number.: [draw twos can only be played on even numbers, +2s only go on evens]
  A red card cannot be played on a blue card.: [no reds on blues, you cant put red on blue]
bingo:
  A 9 skips the next player.: [nines skip]
  Nobody may go out on a 7 or a 0.: [you cant go out on a 7 or a 0]
