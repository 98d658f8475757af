# Asks, looks, the pot, the royal flush and UNO, where goono.yaml leaves off.
ruleset: goono
examples:
  - name: the ask follows the direction of play
    covers: [G17]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, direction: counterclockwise, hand: {Ann: 2H 5C 8D, Bo: 5D 6S, Cy: 5S 3H 4C}, pile: 9H}
    steps:
      - Ann: play 2H; ask 5
      - expect: {hand: {Ann: 5C 5S 8D, Bo: 5D 6S}}
  - name: a 2 and a 10 are number cards
    covers: [G17, G19]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 2H 2S 2C 10C, Bo: 2D 10D 6S 8S}, pile: 9H}
    steps:
      - Ann: play 2H 2S; ask 2 10
      - expect: {hand: {Ann: 2C 2D 10C 10D}}
  - name: a player with no number card still makes the table wait
    covers: [G17, G25]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 2H QC JOKER, Bo: 5H 6S 8S}, pile: 9H}
    steps:
      - Ann: play 2H
      - {Ann: ask JOKER, refused: true}
      - {Bo: play 5H, refused: true}
      - wait: 3
      - Bo: play 5H
  - name: a holder of three who must give two is asked twice
    covers: [G17, G19]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 2H 2S 6C 8D, Bo: 6D 6H 6S 9C}, pile: 9H}
    steps:
      - Ann: play 2H 2S; ask 6 6
      - Bo: 6S
      - {Bo: 6S, refused: true}
      - Bo: 6D
      - expect: {hand: {Bo: 6H 9C}, asked: [], hidden: {Ann: 6H}}
  - name: a holder of nothing but two 6s chooses one, shows the other, and a later player makes it up
    covers: [G17, G18, G19]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 2H 2S 6C 8D, Bo: 6D 6S, Cy: 6H 3C 4C}, pile: 9H}
    steps:
      - Ann: play 2H 2S; ask 6 6
      - Bo: 6S
      - expect: {hand: {Ann: 6C 6S 6H 8D, Bo: 6D}, sees: {Ann: 6D}, hidden: {Cy: 6D 6S, Bo: 6H}}
  - name: a last card that is no longer wanted is not shown
    covers: [G18, G19]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 2H 6C 8D, Bo: 6D 6S, Cy: 6H}, pile: 9H}
    steps:
      - Ann: play 2H; ask 6
      - Bo: 6S
      - expect: {hidden: {Ann: 6D 6H}}
  - name: twins from two packs leave nothing to choose
    covers: [G17]
    options: {packs: 2}
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 2H 6C 8D, Bo: 6D 6D 9C}, pile: 9H}
    steps:
      - Ann: play 2H; ask 6
      - expect: {asked: [], hand: {Bo: 6D 9C}}
  - name: a look shows the hand as it is, and not what joins it later
    covers: [G20]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 7H 3C 4C, Bo: 5D 6S, Cy: 8S 9C}, pile: 9H, deck: 3H}
    steps:
      - Ann: play 7H
      - {Ann: look Ann, refused: true}
      - Ann: look Bo
      - Bo: draw
      - expect: {sees: {Ann: 5D 6S}, hidden: {Ann: 3H}}
  - name: Queens count the other way after a Jack
    covers: [G21, G22, G23]
    players: [Ann, Bo, Cy, Di, Ed]
    given: {turn: Ann, hand: {Ann: JH 3C 4C, Bo: 5D 6S, Cy: 8S 9C, Di: 3D 4D, Ed: QH QS 3S 4S}, pile: 9H}
    steps:
      - Ann: play JH
      - Ed: play QH QS
      - expect: {turn: Bo}
  - name: the wait lasts until the last look is used
    covers: [G25, G20]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 7S 7H 3C 4C, Bo: 5H 6S 8D, Cy: 8S 9C}, pile: 9S}
    steps:
      - Ann: play 7S 7H; look Cy
      - {Bo: play 5H, refused: 3 seconds}
      - Ann: look Bo
      - Bo: play 5H
      - {Ann: appeal, refused: true}
  - name: a player does not wait for their own look, and cannot appeal for it
    covers: [G25, G26, G14]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 7H 7S 7D 7C 3C 4C 5D, Bo: 5H 6S, Cy: 8S 9C}, pile: 9H}
    steps:
      - Ann: play 7H 7S 7D 7C; yes; skip-all; play 3C
      - {Ann: look Bo, refused: true}
      - {Ann: appeal, refused: true}
  - name: the chance to appeal ends with one more play, and not with a draw
    covers: [G26]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 7H 3C 4C, Bo: 5H 6S 8D, Cy: 8S 9C}, pile: 9H, deck: 3H}
    steps:
      - Ann: play 7H
      - wait: 3
      - Bo: play 5H
      - Cy: draw; play 3H
      - {Ann: appeal, refused: true}
      - Cy: takeback
      - {Bo: appeal, refused: true}
      - Ann: appeal
  - name: an appeal brings back only what was unused, with no new wait and no second appeal
    covers: [G26]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 7S 7D 7H 3C 4C, Bo: 5H 6S 8D, Cy: 8H 9C 9D}, pile: 9S}
    steps:
      - Ann: play 7S 7D 7H; look Bo
      - wait: 3
      - Bo: play 5H
      - Ann: appeal
      - Bo: yes
      - Cy: no
      - {Ann: appeal, refused: true}
      - Ann: look Cy
      - expect: {that: Ann.looks == 1}
      - Cy: play 8H
      - {Ann: look Cy, refused: true}
      - {Ann: appeal, refused: true}

  - name: a pot is answered in any suit, and by nothing but plus cards
    covers: [G29, G32]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: JOKER 3C 4C, Bo: KS KD AH QH 5H, Cy: 8S 9C}, pile: 9H}
    steps:
      - Ann: play JOKER; hearts
      - {Bo: play QH, refused: true}
      - {Bo: play KS KD AH, refused: true}
      - Bo: play KS KD
      - expect: {asked: [], that: pot == 8 and suit_in_force == diamonds}
  - name: a King may lead the Joker that makes up the pot
    covers: [G28, G29]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: KH KC KD 3C 4C, Bo: KS JOKER 5H 6H, Cy: 8S 9C}, pile: 9H}
    steps:
      - Ann: play KH KC KD
      - {Bo: play JOKER, refused: true}
      - {Bo: draw, refused: true}
      - Bo: play KS JOKER; clubs
      - expect: {top: JOKER, that: pot == 12}
  - name: a player whose plus cards fall short draws, and loses the turn whatever comes
    covers: [G30, G31]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: JOKER 3C 4C, Bo: KS 5H, Cy: 8S 9C}, pile: 9H, deck: JOKER KD 3D 4D}
    steps:
      - Ann: play JOKER; hearts
      - {Bo: play KS, refused: true}
      - Bo: draw
      - expect: {turn: Cy, count: {Bo: 6}}
  - name: a last King that falls short of the pot does not go out
    covers: [G29, G33]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: JOKER 3C 4C, Bo: KS}, pile: 9H}
    steps:
      - Ann: play JOKER; spades
      - {Bo: play KS, refused: true}
  - name: a last King that meets the pot goes out, and nobody draws
    covers: [G33]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: KH 3C 4C, Bo: KS}, pile: 9H}
    steps:
      - Ann: play KH
      - Bo: play KS
      - expect: {winners: [Bo], count: {Ann: 2}}

  - name: of two royal flushes, the first from the player on turn wins
    covers: [G34]
    players: [Ann, Bo, Cy]
    given: {turn: Bo, hand: {Ann: AS KS QS JS 10S, Bo: 3C 4C, Cy: AD KD QD JD JOKER}, pile: 9H}
    steps:
      - expect: {winners: [Cy]}
  - name: and that is counted in the direction of play
    covers: [G34]
    players: [Ann, Bo, Cy]
    given: {turn: Bo, direction: counterclockwise, hand: {Ann: AS KS QS JS 10S, Bo: 3C 4C, Cy: AD KD QD JD JOKER}, pile: 9H}
    steps:
      - expect: {winners: [Ann]}
  - name: a 10 that is asked for completes a royal flush
    covers: [G34, G17]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 2H AS KS QS JS 10C, Bo: 10S 3C}, pile: 9H}
    steps:
      - Ann: play 2H; ask 10
      - expect: {winners: [Ann], score: {Ann: 1}}
  - name: a royal flush wins only the round
    covers: [G34, G7]
    options: {rounds: 2, hand_size: 3}
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 3C 4C, Bo: AS KS QS JS 10S}, pile: 9H}
    steps:
      - expect: {over: false, round: 2, score: {Bo: 1}, turn: Ann}
  - name: a deal of 15 does not hold back a royal flush
    covers: [G35]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: AS KS QS JS 10S 3C 3D 3H 3S 4C 4D 4H 4S 5C 5D, Bo: 8C 8D}, pile: 9H}
    steps:
      - expect: {winners: [Ann]}
  - name: a royal flush that was held back wins for whoever swaps for it
    covers: [G35, G16, G34]
    players: [Ann, Bo]
    given: {turn: Bo, hand: {Ann: AS KS QS JS 10S 3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 6D, Bo: 8H 8C 8D 8S 9C 9D}, pile: 9H}
    steps:
      - Bo: play 8H 8C 8D 8S; swap
      - expect: {winners: [Bo]}

  - name: a player dealt one card must call
    covers: [G36]
    options: {hand_size: 1}
    players: [Ann, Bo, Cy]
    stack: 3H 4H 5H 9H
    steps:
      - Ann: uno
      - {Cy: catch Ann, refused: true}
      - Ann: catch Bo
      - expect: {count: {Bo: 3}, turn: Cy}
  - name: the chance to catch outlasts other players' turns
    covers: [G36]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 5H 3H, Bo: 6H 4C 4D, Cy: 8H 9C 9D}, pile: 9H}
    steps:
      - Ann: play 5H
      - Bo: play 6H
      - Cy: play 8H
      - Bo: catch Ann
      - expect: {count: {Ann: 3}, turn: Bo}
  - name: caught on turn and facing a pot, a player draws both at once
    covers: [G36, G31]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: KH 3C 4C, Bo: KS, Cy: 8H 9C 9D}, pile: 9H}
    steps:
      - Ann: play KH
      - Cy: catch Bo
      - expect: {count: {Bo: 5}, turn: Cy, that: pot == 0}
  - name: a pot that reaches a lost turn is drawn at once, and closes the takeback
    covers: [G36, G11]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: KH 3C 4C, Bo: KS, Cy: 8H 9C 9D}, pile: 9H}
    steps:
      - Cy: catch Bo
      - Ann: play KH
      - expect: {count: {Bo: 5}, turn: Cy}
      - {Ann: takeback, refused: true}
  - name: catching the player who started a pot leaves the pot where it is
    covers: [G36, G27]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: KH 3C, Bo: 5S 6S, Cy: 8H 9C 9D}, pile: 9H}
    steps:
      - Ann: play KH
      - Bo: catch Ann
      - expect: {count: {Ann: 3, Bo: 2}, turn: Bo, that: pot == 2}
      - Bo: draw
      - Cy: play 8H
      - expect: {turn: Bo}
  - name: being skipped is not the lost turn
    covers: [G36, G22, G14]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: QH 4H 4S 4D 4C 3C 5C 6C 8D, Bo: 5S}, pile: 9H}
    steps:
      - Ann: catch Bo
      - Ann: play QH
      - Ann: play 4H 4S 4D 4C; skip-all
      - Ann: play 3C
      - expect: {turn: Ann}
      - Ann: play 5C
      - expect: {turn: Bo}
  - name: a lost turn does not carry into the next round
    covers: [G36, G3]
    options: {rounds: 2, hand_size: 3}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 5H, Bo: 5S, Cy: 8H 9C}, pile: 9H}
    steps:
      - Cy: catch Bo
      - Ann: play 5H
      - expect: {round: 2, turn: Bo, that: Bo.turns_to_miss == 0}
  - name: a swap of single cards makes both call again
    covers: [G36, G38, G14]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 4H 4S 4D 4C 3C, Bo: 8H 9C, Cy: 5S}, pile: 9H}
    steps:
      - Cy: uno
      - Ann: play 4H 4S 4D 4C; swap; Cy
      - Bo: catch Cy
      - Bo: catch Ann
      - expect: {count: {Ann: 3, Cy: 3}}
  - name: a call is spent by a draw, though the same card is left
    covers: [G38]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 3C, Bo: 8H 9C}, pile: 9H, deck: 5H}
    steps:
      - Ann: uno; draw; play 5H
      - Bo: catch Ann
  - name: showing a last card does not spend the call
    covers: [G38, G18]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 2H 3C 4C, Bo: 3D}, pile: 9H}
    steps:
      - Bo: uno
      - Ann: play 2H; ask 3
      - {Ann: catch Bo, refused: true}
  - name: nobody calls or catches while a question is open
    covers: [G38, G24]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: AS 3C, Bo: 8H 9C}, pile: 9H}
    steps:
      - Ann: play AS
      - {Ann: uno, refused: true}
      - {Bo: catch Ann, refused: true}
      - Ann: clubs; uno
      - {Bo: catch Ann, refused: true}
  - name: at a table of two a dispute has no voters, so it always saves the player
    covers: [G37]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 5H 3C, Bo: 8H 9C}, pile: 9H}
    steps:
      - Ann: play 5H
      - Bo: catch Ann
      - Ann: dispute
      - expect: {count: {Ann: 1}, asked: []}
      - {Bo: catch Ann, refused: true}
      - Bo: play 8H
      - expect: {turn: Ann}
  - name: only the caught player disputes, and a lost dispute costs the turn too
    covers: [G37, G36]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 5H, Bo: 8H 9C, Cy: 3D 4D}, pile: 9H}
    steps:
      - Bo: catch Ann
      - {Cy: dispute, refused: true}
      - Ann: dispute
      - Cy: yes
      - expect: {count: {Ann: 3}, turn: Bo}
  - name: calling after the catch is too late
    covers: [G37, G38]
    players: [Ann, Bo, Cy]
    given: {turn: Cy, hand: {Ann: 5H, Bo: 8H 9C, Cy: 3D 4D}, pile: 9H}
    steps:
      - Bo: catch Ann
      - Ann: uno
      - {Ann: dispute, refused: true}
      - expect: {count: {Ann: 3}}
