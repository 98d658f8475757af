# Model-written. What the readings of sentences settle, played out.
ruleset: goono
examples:
  - name: each of several cards sets a rule off
    with: [when a 9 is played the next player draws 2]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 9H 9S 3C 4C, Bo: 4D 5D, Cy: 6C 8C}, pile: 5H}
    steps:
      - Ann: play 9H 9S
      - expect: {turn: Bo, count: {Bo: 6}}
  - name: only the card that lies on a 9 was played on it
    with: [when a 6 is played on a 9 everyone else draws a card]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 6H 6S 3C 4C, Bo: 4D 5D, Cy: 6C 8C}, pile: 9H}
    steps:
      - Ann: play 6H 6S
      - expect: {count: {Ann: 2, Bo: 3, Cy: 3}}
  - name: a last card still scores, and makes nobody draw
    with: [when a 9 is played the next player draws 2 and you get 5 points]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 9H, Bo: 4D 5D}, pile: 5H}
    steps:
      - Ann: play 9H
      - expect: {score: {Ann: 6}, count: {Bo: 2}}
  - name: a last card that wins the game ends a longer match
    ruleset: uno
    with: [whoever plays a red 9 wins the game]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R9, Bo: G1 G2}, pile: R5}
    steps:
      - Ann: play R9
      - expect: {winners: [Ann]}
  - name: so many at once means that many or more
    with: [if you play 2 cards at once the next player misses a turn]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 3H 3S 3C 4C 5C, Bo: 4D 5D, Cy: 6C 8C 9C}, pile: 5H}
    steps:
      - Ann: play 3H 3S 3C
      - expect: {turn: Cy}
      - Cy: play 6C
      - expect: {turn: Ann}
  - name: a pair must be of the cards that were named
    with: [whoever plays a pair of nines goes again]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 9H 9S 3S 3D 4C 5C, Bo: 4D 5D}, pile: 5H}
    steps:
      - Ann: play 9H 9S
      - Ann: play 3S 3D
      - expect: {turn: Bo}
  - name: nobody faces their own pot by going again
    with: [whoever plays a king goes again]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: KH 3H 4C, Bo: 4D 5D, Cy: 6C 8C}, pile: 5H}
    steps:
      - Ann: play KH
      - expect: {turn: Ann, count: {Ann: 2, Bo: 4}, that: pot == 0}
  - name: the next player is the one after a reverse
    with: [when a jack is played the next player draws 1]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: JH 3H 4C, Bo: 4D 5D, Cy: 6C 8C}, pile: 5H}
    steps:
      - Ann: play JH
      - expect: {turn: Cy, count: {Bo: 2, Cy: 3}}
  - name: '"they" is the same player after play has reversed'
    with: ["if you play a 9 the next player draws 1, play reverses and they score 2 points"]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 9H 3H 4C, Bo: 4D 5D, Cy: 6C 8C}, pile: 5H}
    steps:
      - Ann: play 9H
      - expect: {turn: Cy, count: {Bo: 3}, score: {Bo: 2, Cy: 0}}
  - name: with two players a missed turn comes straight back
    with: [if you play a 9 the next player misses 2 turns]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 9H 3H 4H 5C 6C, Bo: 4D 5D}, pile: 5H}
    steps:
      - Ann: play 9H
      - Ann: play 3H
      - Ann: play 4H
      - expect: {turn: Bo}
  - name: all who tie for the most cards draw, and are settled before any of them does
    with: [when a 9 is played whoever has the most cards draws 1 and misses a turn]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 9H 3H 4C, Bo: 4D 5D 6D, Cy: 6C 8C 9C}, pile: 5H}
    steps:
      - Ann: play 9H
      - expect: {turn: Ann, count: {Ann: 2, Bo: 4, Cy: 4}}
  - name: of partners who tie, the player chooses
    with: [if you play a 9 you swap hands with whoever has the most cards]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 9H 3H 4C, Bo: 4D 5D 6D, Cy: 6C 8C 9C}, pile: 5H}
    steps:
      - Ann: play 9H; Cy
      - expect: {hand: {Ann: 6C 8C 9C, Cy: 3H 4C}}
  - name: what a player may do, they may decline
    with: [if you play a 9 you can swap hands with anyone, whoever plays a 3 may draw 2]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 9H 4H 4C, Bo: 3H 5D 6D}, pile: 5H}
    steps:
      - Ann: play 9H; nobody
      - Bo: play 3H; no
      - expect: {hand: {Ann: 4H 4C, Bo: 5D 6D}}
  - name: a player who is out of the match is spared
    with: [when a 9 is played Bo draws 2, whoever plays a 3 is out]
    players: [Ann, Bo, Cy]
    given: {turn: Bo, hand: {Ann: 4H 4C, Bo: 3H 5D 6D, Cy: 9H 8C 8D}, pile: 5H}
    steps:
      - Bo: play 3H
      - Cy: play 9H
      - expect: {turn: Ann, count: {Bo: 0}}
  - name: the last one left in a round wins it
    with: [whoever plays a 3 is out of the round]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 3H 4C 5C, Bo: 5D 6D}, pile: 5H}
    steps:
      - Ann: play 3H
      - expect: {winners: [Bo]}
  - name: giving away a last card goes out
    with: [if you play a 5 give 2 cards to the next player]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 5H 4C, Bo: 5D 6D}, pile: 9H}
    steps:
      - Ann: play 5H
      - expect: {winners: [Ann], count: {Bo: 3}}
  - name: a discard leaves the top card as it was, and cannot be taken back
    with: [if you play a 5 you discard a card]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 5H KC 4C 3C, Bo: 5D 6D}, pile: 9H}
    steps:
      - Ann: play 5H; KC
      - expect: {top: 5H, turn: Bo, that: pot == 0}
      - {Ann: takeback, refused: true}
  - name: a look is private, and a theft is by chance
    with: [if you play a 5 you look at the next players hand, if you play a 6 steal a card from the previous player]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 5H 4C 3C, Bo: 6H 6D 8D, Cy: 9C 9S}, pile: 9H}
    steps:
      - Ann: play 5H
      - expect: {sees: {Ann: 6D 8D}, hidden: {Cy: 6D 8D}}
      - Bo: play 6H
      - expect: {count: {Ann: 1, Bo: 3}}
  - name: everyone chooses a card before any is passed
    with: [when a 5 is played everyone passes a card to the right]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 5H 4C 3C, Bo: 6H 6D, Cy: 9C 9S}, pile: 9H}
    steps:
      - Ann: play 5H; 4C
      - Bo: 6D
      - {Cy: 6D, refused: true}
      - Cy: 9S
      - expect: {hand: {Ann: 3C 6D, Bo: 6H 9S, Cy: 9C 4C}}
  - name: down to two cards fires once, also when a play passes it, and again after the hand has grown
    with: [whoever gets down to 2 cards scores 10 points]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 3H 3S 4C, Bo: 5S 6D}, pile: 9H, deck: 8D 8H 9S}
    steps:
      - expect: {score: {Bo: 0}}
      - Ann: play 3H 3S
      - Bo: play 5S
      - expect: {score: {Ann: 10, Bo: 0}}
      - Ann: draw
      - Ann: play 9S
      - expect: {score: {Ann: 10}, count: {Ann: 3}}
      - Bo: draw
  - name: what a shrinking hand sets off comes before the turn passes
    with: [when you get down to 2 cards play reverses]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 3H 5S 4C, Bo: 5D 6D 8D, Cy: 6C 8C 9C}, pile: 9H}
    steps:
      - Ann: play 3H
      - expect: {turn: Cy}
  - name: what a growing hand sets off reaches the player who has just got the turn
    with: [if you have 4 or more cards the next player misses a turn]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: KH 5S 4C, Bo: 5D 6D 8D, Cy: 6C 8C 9C}, pile: 9H, deck: 3C 3D}
    steps:
      - Ann: play KH
      - Bo: draw
      - expect: {turn: Ann, count: {Bo: 5}}
  - name: a draw of several cards is one draw
    with: [anyone who draws loses a point]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: KH 5S 4C, Bo: 5D 6D}, pile: 9H}
    steps:
      - Ann: play KH
      - Bo: draw
      - expect: {score: {Ann: 0, Bo: -1}}
  - name: a rule about one player's plays leaves the others alone
    with: [if Bo plays a 4 he picks up 2]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 4H 5S 6C, Bo: 4D 6D 8D}, pile: 9H}
    steps:
      - Ann: play 4H
      - Bo: play 4D
      - expect: {count: {Ann: 2, Bo: 4}}
  - name: two ranks can change places
    with: [7s are 8s and 8s are 7s]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 8H 5S 6C, Bo: 4D 6D}, pile: 9H}
    steps:
      - Ann: play 8H
      - Ann: look Bo
      - expect: {sees: {Ann: 4D 6D}}
  - name: a ban binds a later card of a play, and an answer to a pot
    with: [no black cards on red cards]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: KH KS 3C 4C, Bo: KC 6D}, pile: 9H}
    steps:
      - {Ann: play KH KS, refused: cannot be played on}
      - Ann: play KH
      - {Bo: play KC, refused: cannot be played on}
      - Bo: draw
  - name: a player who must play, and may not go out, may draw
    with: [you cant go out on a 3]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 3H 3S, Bo: 4D 6D}, pile: 9H}
    steps:
      - {Ann: play 3H 3S, refused: go out}
      - Ann: play 3H
      - Bo: draw
  - name: a card that goes on anything does not answer a pot
    with: [4s go on anything]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: KH 3S 5C, Bo: 4D 6D}, pile: 9H}
    steps:
      - Ann: play KH
      - {Bo: play 4D, refused: true}
  - name: a wild draw four that does nothing can still be laid
    ruleset: uno
    with: [wild draw fours do nothing]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: W+4 G1 G2, Bo: B3 B4 B5, Cy: Y1 Y2}, pile: R9}
    steps:
      - Ann: play W+4
      - Bo: play B3
      - expect: {count: {Bo: 2}}
  - name: in UNO a wild draw four is a wild, and a 0 is an even number
    ruleset: uno
    with: [you cant win on a wild, whoever plays an even number scores 1 point]
    players: [Ann, Bo]
    given: {turn: Bo, hand: {Ann: W+4, Bo: R0 RS B5}, pile: R9}
    steps:
      - Bo: play R0
      - {Ann: play W+4, refused: go out}
      - expect: {score: {Bo: 1}}
  - name: Bingo's 7 that does nothing swaps nothing, and a slap is a play
    ruleset: bingo
    with: [7s do nothing, whoever plays a 7 scores 2 points, whoever plays a 3 scores 1 point]
    options: {plain_first_card: no}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R7 G1 G2, Bo: R3 B4 B5, Cy: R3 Y1 Y2}, pile: R9}
    steps:
      - Ann: play R7
      - Bo: play R3
      - Cy: slap R3
      - expect: {hand: {Ann: G1 G2}, score: {Ann: 0, Bo: 1, Cy: 1}}
  - name: winning a round of Bingo with cards in hand costs nothing
    ruleset: bingo
    with: [whoever plays a 3 wins the round]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R3 W W, Bo: B4 B5}, pile: R9}
    steps:
      - Ann: play R3
      - expect: {winners: [Ann], score: {Ann: 0, Bo: 9}}
  - name: a named player starts, even where the dealer would choose
    ruleset: crazy-eights
    with: [Cy goes first, at the start of each round the first player draws 1]
    players: [Ann, Bo, Cy]
    steps:
      - expect: {turn: Cy, count: {Ann: 5, Bo: 5, Cy: 6}}
  - name: a spoken rule is judged by a vote, and the fine is drawn
    with: ["spoken, fine 2: talk like a pirate", "spoken: no pointing"]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 3H 4S, Bo: 4D 6D, Cy: 5C 6C}, pile: 9H}
    steps:
      - Cy: breach Bo; talk-like-a-pirate
      - Ann: yes
      - Cy: yes
      - expect: {turn: Ann, count: {Bo: 4}}
      - Bo: breach Cy; no-pointing
      - Bo: yes
      - Ann: no
      - expect: {count: {Cy: 2}}
  - name: whoever cannot play draws that many in all
    ruleset: uno
    with: [if you cant play you draw 2]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: B1 B2, Bo: G1 G2}, pile: R5, deck: Y1 Y2 Y3 Y4}
    steps:
      - Ann: draw
      - expect: {turn: Bo, count: {Ann: 4}}
  - name: a range of numbers may be said from either end
    with: [cards from 6 to 3 skip]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 6H 9C 9D, Bo: 4D 5D, Cy: 9H 8C 8D}, pile: 5H}
    steps:
      - Ann: play 6H
      - Cy: play 9H
      - expect: {turn: Ann}
  - name: a dealer is not asked for a hand size that a sentence has fixed
    with: [everyone starts with 5 cards]
    players: [Ann, Bo, Cy]
    people: [Ann, Bo, Cy]
    steps:
      - expect: {asked: [], count: {Ann: 5, Bo: 5, Cy: 5}}
  - name: a partner wins the game too
    ruleset: spades
    with: [whoever plays the 9 of hearts wins the game]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: 9H 2C, Bo: 4H 3C, Cy: 5H 4C, Di: 6H 5C}}
    steps:
      - Ann: play 9H
      - expect: {winners: [Ann, Cy]}
