# The round, sets and the two-player rules, where goono.yaml leaves off.
ruleset: goono
examples:
  - name: the number of Jokers is a total, whatever the packs
    covers: [G1]
    options: {packs: 2, jokers: 3, hand_size: 1}
    players: [Ann, Bo]
    steps:
      - expect: {count: {deck: 104, pile: 1}}
  - name: a named dealer deals from their left, and that player starts
    covers: [G2, G3]
    options: {dealer: Bo, hand_size: 2}
    players: [Ann, Bo, Cy]
    stack: 3C 4C 5C 3D 4D 5D 9H
    steps:
      - expect: {dealer: Bo, turn: Cy, hand: {Cy: 3C 3D, Ann: 4C 4D, Bo: 5C 5D}}
  - name: a Queen turned up skips nobody
    covers: [G2]
    options: {hand_size: 2}
    players: [Ann, Bo, Cy]
    stack: 3C 4C 5C 3D 4D 5D QH
    steps:
      - expect: {turn: Bo}
  - name: a Jack turned up reverses nothing
    covers: [G2]
    options: {hand_size: 2}
    players: [Ann, Bo, Cy]
    stack: 3C 4C 5C 3D 4D 5D JH
    steps:
      - expect: {turn: Bo, direction: clockwise}
  - name: a 7 turned up buys no look and makes nobody wait
    covers: [G2, G25]
    options: {hand_size: 2}
    players: [Ann, Bo, Cy]
    stack: 3C 4C 5C 3D 4D 5D 7C
    steps:
      - {Ann: look Bo, refused: true}
      - Bo: play 3C
  - name: every card with no suit goes under the deck
    covers: [G2, G62, G63]
    with: [goono/extra-cards]
    options: {hand_size: 1}
    players: [Ann, Bo]
    stack: 3C 4C JOKER YB JACKER JOKER 9H
    steps:
      - expect: {pile: 9H, count: {deck: 53}, that: last(deck).rank == joker}
  - name: the draw stops at a wild card, and takes nothing more
    covers: [G6, G4]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 4C 3D, Bo: 5S 6S, Cy: 8S 3C}, pile: 9H, deck: 5C JOKER 8H}
    steps:
      - Ann: draw
      - expect: {turn: Ann, hand: {Ann: 4C 3D 5C JOKER}}
  - name: a tied match is shared
    covers: [G7]
    options: {rounds: 2, hand_size: 1}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 5H, Bo: 5S 6S, Cy: 8S 3C}, pile: 9H, set: {Bo.score: 1}}
    steps:
      - Ann: play 5H
      - expect: {over: false, round: 2}
      - Ann: end
      - expect: {winners: [Ann, Bo]}
  - name: the cards lie as they are until the next deal
    covers: [G7, G48]
    options: {rounds: 2}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: JH, Bo: 5S 6S, Cy: 8S 3C}, pile: 9H}
    steps:
      - Ann: play JH
      - Bo: table-shuffle
      - expect: {round: 1, direction: clockwise, pile: JH 9H, hand: {Bo: 5S 6S}, score: {Ann: 1}}
  - name: four of a kind as the last cards asks nothing
    covers: [G7, G14]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: KH KS KD KC, Bo: 5S 6S, Cy: 8S 3C}, pile: 9H}
    steps:
      - Ann: play KH KS KD KC
      - expect: {winners: [Ann], asked: [], count: {Bo: 2}}
  - name: a round that was won cannot be taken back
    covers: [G7, G11]
    options: {rounds: 2, hand_size: 3}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 5H, Bo: 5S 6S, Cy: 8S 3C}, pile: 9H}
    steps:
      - Ann: play 5H
      - {Ann: takeback, refused: true}
      - expect: {round: 2, score: {Ann: 1}}
  - name: taking the deck's last card does not yet shuffle the pile
    covers: [G8]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: KH 3C 4C, Bo: 5S 6S, Cy: 8S 3H}, pile: 9H 9S, deck: 3D 4D, rest: out}
    steps:
      - Ann: play KH
      - Bo: draw
      - expect: {over: false, pile: KH 9H 9S, count: {deck: 0, Bo: 4}}
  - name: a pot is drawn across a reshuffle
    covers: [G8, G31]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: KH 3C 4C, Bo: 5S 6S, Cy: 8S 3H}, pile: 9H, deck: 3D, rest: out}
    steps:
      - Ann: play KH
      - Bo: draw
      - expect: {over: false, pile: KH, hand: {Bo: 5S 6S 3D 9H}, turn: Cy}
  - name: a pot that cannot be drawn in full ends the round, and the match goes on
    covers: [G9, G31, G7]
    options: {rounds: 2, hand_size: 3}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: KH 3C 4C, Bo: 5S 6S, Cy: 8S 3H}, pile: 9H, rest: out}
    steps:
      - Ann: play KH
      - Bo: draw
      - expect: {over: false, round: 2, score: {Ann: 0, Bo: 0, Cy: 0}, count: {deck: 44}}
  - name: a deal that leaves no card to turn up ends the round
    covers: [G9]
    options: {hand_size: 26, jokers: 0}
    players: [Ann, Bo]
    steps:
      - expect: {over: true, winners: []}

  - name: talk and the player's own uno leave the takeback open
    covers: [G11, G46]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 7H 3C, Bo: 5H 6S, Cy: 8S 3H}, pile: 9H}
    steps:
      - Ann: play 7H; uno; goono; waive
      - Bo: say oh dear
      - Cy: tell Bo careful
      - Cy: show Ann
      - Ann: takeback
      - expect: {turn: Ann, hand: {Ann: 7H 3C}}
      - {Ann: look Bo, refused: true}
      - Ann: play 7H
      - Bo: catch Ann
  - name: neither another player's uno nor a refused move closes the takeback
    covers: [G11]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 5H 3C 4C, Bo: 6H 6S, Cy: 8S 3H}, pile: 9H}
    steps:
      - Ann: play 5H
      - {Bo: draw, refused: true}
      - {Cy: catch Ann, refused: true}
      - Ann: takeback
      - Ann: play 5H
      - Cy: uno
      - Ann: takeback
  - name: a vote that fails closes the takeback
    covers: [G11, G44]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 5H 3C 4C, Bo: 6H 6S}, pile: 9H}
    steps:
      - Ann: play 5H
      - Ann: accuse Bo; no
      - {Ann: takeback, refused: true}
  - name: a takeback restores the pot and the named suit
    covers: [G11, G29, G32]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: JOKER 3C 4C, Bo: JOKER 6S 6H, Cy: 8S 3H}, pile: 9H}
    steps:
      - Ann: play JOKER; clubs
      - Bo: play JOKER; hearts
      - Bo: takeback
      - expect: {turn: Bo, that: pot == 4 and suit_in_force == clubs}
  - name: a takeback gives back the look that the play cost
    covers: [G11, G25, G26]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 7H 3C 4C, Bo: 5H 6S 6H, Cy: 8S 3H}, pile: 9H}
    steps:
      - Ann: play 7H
      - wait: 3
      - Bo: play 5H; takeback
      - {Ann: appeal, refused: true}
      - Ann: look Cy
  - name: a takeback leaves a lost turn still to be lost
    covers: [G11, G36]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 5H 6H 4C, Bo: 6S, Cy: 8S 3H}, pile: 9H}
    steps:
      - Cy: catch Bo
      - Ann: play 5H
      - expect: {turn: Cy}
      - Ann: takeback
      - Ann: play 6H
      - expect: {turn: Cy}
  - name: skip-all can be taken back, unless somebody drew for it
    covers: [G11, G14, G15]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: KH KS KD KC 3C 4C, Bo: 5S 6S, Cy: 8S 3H}, pile: 9H}
    steps:
      - Ann: play KH KS KD KC; no; skip-all
      - Ann: takeback
      - Ann: play KH KS KD KC; yes; skip-all
      - {Ann: takeback, refused: true}
  - name: a draw before the play does not close the takeback
    covers: [G11, G6]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 3C 4C, Bo: 5S 6S}, pile: 9H, deck: 5H}
    steps:
      - Ann: draw; play 5H; takeback
      - expect: {turn: Ann, hand: {Ann: 3C 4C 5H}}

  - name: four cards that repeat a suit, or five cards, earn no bonus
    covers: [G14]
    options: {packs: 2}
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 4H 4H 4S 4D 3C 8C, Bo: 5D 5D 5H 5S 5C 6S 8S}, pile: 9H}
    steps:
      - Ann: play 4H 4H 4S 4D
      - Bo: play 5D 5D 5H 5S 5C
      - expect: {asked: [], turn: Ann}
  - name: four Jokers, or three Kings and a Joker, earn no bonus
    covers: [G14, G28]
    options: {jokers: 5}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: KH KS KD JOKER 3C 4C, Bo: JOKER JOKER JOKER JOKER 5S 6S, Cy: 8S 3H}, pile: 9H}
    steps:
      - Ann: play KH KS KD JOKER; clubs
      - Bo: play JOKER JOKER JOKER JOKER; clubs
      - expect: {asked: [], turn: Cy, that: pot == 26}
  - name: four Kings that answer a pot always count, and skip-all hands over all of it
    covers: [G15, G29]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: JOKER 3C 4C, Bo: KH KS KD KC 5S 6S, Cy: 8S 3H}, pile: 9H}
    steps:
      - Ann: play JOKER; clubs
      - Bo: play KH KS KD KC
      - {Bo: no, refused: true}
      - Bo: skip-all
      - expect: {turn: Bo, count: {Cy: 14}, that: pot == 0}
  - name: four Kings with a swap leave the pot to the next player's new hand
    covers: [G15, G30]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: KH KS KD KC JOKER JOKER 3C, Bo: 5S 6S, Cy: 8S 3H}, pile: 9H}
    steps:
      - Ann: play KH KS KD KC; yes; swap; Bo
      - {Bo: draw, refused: true}
      - Bo: play JOKER JOKER; hearts
      - expect: {turn: Cy, that: pot == 16}
  - name: four Queens skip four, or nobody, and add nothing to skip-all
    covers: [G15, G23]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: QH QS QD QC 3C 4C, Bo: 5S 6S, Cy: 8S 3H, Di: 3D 4D}, pile: 9H}
    steps:
      - Ann: play QH QS QD QC; yes; none
      - expect: {turn: Cy}
      - Ann: takeback; play QH QS QD QC; no; none
      - expect: {turn: Bo}
      - Ann: takeback; play QH QS QD QC; yes; skip-all
      - expect: {turn: Ann}
      - Ann: play 3C
      - expect: {turn: Bo}
  - name: four Jacks are asked about, and leave the direction alone
    covers: [G15, G21]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: JH JS JD JC 3C 4C, Bo: 5S 6S, Cy: 8S 3H}, pile: 9H}
    steps:
      - Ann: play JH JS JD JC; yes; none
      - expect: {turn: Bo, direction: clockwise}
  - name: four Aces without their effect name no suit
    covers: [G15, G24]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: AS AH AD AC 3C 4C, Bo: 5H 6C 8D, Cy: 8S 3H}, pile: 9H}
    steps:
      - Ann: play AS AH AD AC; no; none
      - {Bo: play 5H, refused: true}
      - Bo: play 6C
  - name: four 2s without their effect buy nothing and make nobody wait
    covers: [G15, G25]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 2H 2S 2D 2C 3C 4C, Bo: 3H 6C 8D, Cy: 8S 3S}, pile: 9H}
    steps:
      - Ann: play 2H 2S 2D 2C; no; none
      - {Ann: ask 3, refused: true}
      - Bo: play 6C
  - name: four 2s with a swap ask from the new hand
    covers: [G15, G17]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 2H 2S 2D 2C 3C 4C, Bo: 6C 8D, Cy: 8S 3S}, pile: 9H}
    steps:
      - Ann: play 2H 2S 2D 2C; yes; swap; Bo
      - {Ann: ask 3, refused: true}
      - Ann: ask 8
      - expect: {hand: {Ann: 6C 8D 8S}}
  - name: without go fish, four 2s go straight to the bonus
    covers: [G15, G17]
    options: {go_fish: false}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 2H 2S 2D 2C 3C 4C, Bo: 6C 8D, Cy: 8S 3S}, pile: 9H}
    steps:
      - Ann: play 2H 2S 2D 2C; skip-all
      - expect: {turn: Ann, asked: []}
  - name: a deal of 13 leaves the swap on offer
    covers: [G16]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 4H 4S 4D 4C 2C 2D 2H 3C 3D 3H 5C 5D 5H, Bo: 6C 8D}, pile: 9H}
    steps:
      - Ann: play 4H 4S 4D 4C; swap
      - expect: {count: {Ann: 2, Bo: 9}}
  - name: a player dealt six beside a big deal keeps the swap, however their hand grows
    covers: [G16]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 4S 4D 4C 8C 8D 8S, Bo: 2C 2D 2H 3C 3D 3H 5C 5D 5H 6C 6D 6H 7C 7D}, pile: 9H, deck: 10C 4H}
    steps:
      - Ann: draw
      - Ann: play 4H 4S 4D 4C; swap
      - expect: {count: {Ann: 14, Bo: 4}}

  - name: at a table of two, four Jacks bring the turn back, and a swap asks for no name
    covers: [G52, G15, G14]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: JH JS JD JC 3C 4C, Bo: 5S 6S 8S}, pile: 9H}
    steps:
      - Ann: play JH JS JD JC; no; none
      - expect: {turn: Bo}
      - Ann: takeback; play JH JS JD JC; yes; swap
      - expect: {turn: Ann, asked: [], direction: clockwise, hand: {Ann: 5S 6S 8S}}
  - name: at a table of two, any number of Queens or Jacks brings the turn back
    covers: [G52, G23]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: QH QS JS JD JC 3C 4C, Bo: 5S 6S}, pile: 9H}
    steps:
      - Ann: play QH QS
      - Ann: play JS JD JC
      - expect: {turn: Ann, direction: clockwise}
  - name: a table that shrinks to two keeps its Jacks until the next deal
    covers: [G52, G53, G41]
    options: {rounds: 2, hand_size: 3}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: JH 3C 4C, Bo: 5H, Cy: 8S 3H}, pile: 9H}
    steps:
      - Ann: eject Cy
      - Ann: play JH
      - expect: {turn: Bo, direction: counterclockwise}
      - Bo: play 5H
      - expect: {round: 2, turn: Ann, count: {Cy: 0}, that: dealt_for_two}
  - name: the non-dealer starts after losing
    covers: [G53]
    options: {rounds: 2, hand_size: 3}
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 5H, Bo: 3D 4D}, pile: 9H}
    steps:
      - Ann: play 5H
      - expect: {round: 2, turn: Bo}
  - name: the non-dealer starts after a round that neither won
    covers: [G53, G9]
    options: {rounds: 2, hand_size: 3}
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 5C 6C, Bo: 3D 4D}, pile: 9H, rest: out, set: {last_winner: Bo}}
    steps:
      - Ann: draw
      - expect: {round: 2, turn: Bo}
  - name: the loser still starts when the round is dealt again
    covers: [G53, G47]
    options: {rounds: 2, hand_size: 3}
    players: [Ann, Bo]
    given: {turn: Bo, hand: {Ann: 3D 4D, Bo: 5H}, pile: 9H}
    steps:
      - Bo: play 5H
      - Bo: redeal; yes
      - Ann: no
      - expect: {round: 2, turn: Ann}
