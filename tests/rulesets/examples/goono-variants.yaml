# The Juggernaut, teams and the extra cards, alone and together, where goono.yaml leaves off.
ruleset: goono
examples:
  - name: the Juggernaut is the named dealer, and gets fourteen though the dealer has no deck
    covers: [G54, G39]
    with: [goono/juggernaut]
    options: {dealer: Cy, dealer_owns_deck: false, hand_size: 3, jokers: 0}
    players: [Ann, Bo, Cy]
    steps:
      - expect: {count: {Ann: 7, Bo: 7, Cy: 14}, turn: Ann}
  - name: at a table of two the Juggernaut goes last even after losing
    covers: [G55, G53]
    with: [goono/juggernaut]
    options: {rounds: 2, hand_size: 3, juggernaut_cards: 4}
    players: [Ann, Bo]
    given: {turn: Bo, hand: {Ann: 3D 4D, Bo: 5H}, pile: 9H}
    steps:
      - Bo: play 5H
      - expect: {round: 2, turn: Bo, count: {Ann: 4, Bo: 3}}
  - name: once the Juggernaut is ejected, the dealer's left starts
    covers: [G55, G41]
    with: [goono/juggernaut]
    options: {rounds: 2, hand_size: 3, juggernaut: Cy}
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: 5H, Bo: 3D 4D, Cy: 3C 4C, Di: 3S 4S}, pile: 9H}
    steps:
      - Ann: eject Cy; play 5H
      - expect: {round: 2, turn: Bo, count: {deck: 44}}
  - name: a hurried Juggernaut stays hurried through a draw, and still votes and answers
    covers: [G56, G6, G40]
    with: [goono/juggernaut]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 3C 4C, Bo: 5S}, pile: 9H, deck: AS}
    steps:
      - Bo: hurry; yes
      - {Ann: end, refused: true}
      - {Ann: catch Bo, refused: true}
      - Bo: redeal; no
      - Ann: no
      - Ann: draw; goono
      - {Ann: eject Bo, refused: true}
      - Ann: play AS; clubs
      - Ann: catch Bo
  - name: a play ends the hurry though the turn comes straight back
    covers: [G56, G22]
    with: [goono/juggernaut]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: QH 3H 4C, Bo: 5S 6S}, pile: 9H}
    steps:
      - Bo: hurry; yes
      - Ann: play QH; say again
      - expect: {turn: Ann}
  - name: taking a pot ends the hurry
    covers: [G56, G31]
    with: [goono/juggernaut]
    players: [Ann, Bo]
    given: {turn: Bo, hand: {Ann: 3H 4C, Bo: KH 5S 6S}, pile: 9H}
    steps:
      - Bo: play KH; hurry; yes
      - Ann: draw; say there
  - name: a hurried Juggernaut cannot dispute, and losing the turn ends the hurry
    covers: [G56, G37]
    with: [goono/juggernaut]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 3H, Bo: 5S 6S}, pile: 9H}
    steps:
      - Bo: hurry; yes; catch Ann
      - {Ann: dispute, refused: true}
      - Ann: say ouch
      - expect: {turn: Bo, count: {Ann: 3}}

  - name: at a table of six, partners sit three apart
    covers: [G57, G58, G34]
    with: [goono/teams]
    players: [Ann, Bo, Cy, Di, Ed, Flo]
    given: {turn: Ann, hand: {Ann: 3C 4C, Bo: 5H 6H, Cy: 8H 9C, Di: 3D 4D, Ed: AS KS QS JS 10S, Flo: 3S 4S}, pile: 9H}
    steps:
      - expect: {winners: [Bo, Ed]}
  - name: a player whose partner was ejected cannot trade, and wins alone
    covers: [G58, G59, G41]
    with: [goono/teams]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Bo, hand: {Ann: 3C 4C, Bo: 5H 5S 5D, Cy: 8H 9C, Di: 3D 4D 6D}, pile: 9H}
    steps:
      - Ann: eject Di
      - {Bo: trade 5S, refused: true}
      - Bo: play 5H 5S 5D
      - expect: {winners: [Bo], score: {Bo: 1, Di: 0}}
  - name: a trade may follow a draw, and comes again on a turn that comes straight back
    covers: [G59, G6, G14]
    with: [goono/teams]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: 4C 4S 4D 3C 5C 6C, Bo: 6S 3S, Cy: 8S 8C 10C, Di: 3D 5D}, pile: 9H, deck: 4H}
    steps:
      - Ann: draw; trade 3C
      - Cy: 8S
      - Ann: play 4H 4C 4S 4D; skip-all; trade 5C
      - Cy: 3C
      - expect: {hand: {Ann: 8S 3C 6C, Cy: 5C 8C 10C}}
  - name: a King that comes by trade must answer the pot
    covers: [G59, G30]
    with: [goono/teams]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Di, hand: {Ann: 3C 4C 5C, Bo: 6S 3S, Cy: KS 8C 10C, Di: KH 3D 5D}, pile: 9H}
    steps:
      - Di: play KH
      - Ann: trade 3C
      - Cy: KS
      - {Di: takeback, refused: true}
      - {Ann: draw, refused: true}
      - Ann: play KS
  - name: a player with two cards cannot trade
    covers: [G59]
    with: [goono/teams]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: 3C 4C, Bo: 6S 3S, Cy: 8S 8C 10C, Di: 3D 5D}, pile: 9H}
    steps:
      - {Ann: trade 3C, refused: true}
  - name: a say is a clue, and survives the takeback that it leaves open
    covers: [G60, G11]
    with: [goono/teams]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: 5H 3C 4C, Bo: 6S 3S, Cy: 8S 8C, Di: 3D 5D}, pile: 9H}
    steps:
      - Ann: play 5H
      - Cy: say not hearts
      - Di: clue something red
      - Ann: tell Bo oops; show Di; takeback
      - {Bo: challenge Ann, refused: true}
      - Bo: challenge Cy; no
      - Di: no
      - Ann: challenge Di
      - expect: {asked: [Ann, Cy]}
  - name: the trade is lost until one of the partners has finished a turn
    covers: [G60]
    with: [goono/teams]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Di, hand: {Ann: 5H 3C 4C, Bo: 6H 3S 4S, Cy: 8S 8C 10C, Di: 3H 3D 5D}, pile: 9H}
    steps:
      - Cy: clue two eights
      - Bo: challenge Cy; yes
      - Di: yes
      - Di: play 3H
      - {Ann: trade 3C, refused: true}
      - Ann: play 5H
      - Bo: play 6H
      - Cy: trade 8S
  - name: at a table of six, one in four neither punishes nor bends, and two in four bends
    covers: [G60, G61]
    with: [goono/teams]
    players: [Ann, Bo, Cy, Di, Ed, Flo]
    given: {turn: Ann, hand: {Ann: 3C 4C, Bo: 5H 6H, Cy: 8H 9C, Di: 3D 4D, Ed: 5S 6S, Flo: 3S 4S}, pile: 9H}
    steps:
      - Ann: clue clubs
      - Bo: challenge Ann
      - expect: {asked: [Bo, Cy, Ed, Flo]}
      - Bo: yes
      - Cy: no
      - Ed: no
      - Flo: no
      - {Ann: show Di, refused: true}
      - Ann: clue low clubs
      - Bo: challenge Ann; yes
      - Cy: yes
      - Ed: no
      - Flo: no
      - Cy: show Flo
      - expect: {count: {Ann: 2, Di: 2}, sees: {Flo: 8H 9C}}
  - name: a bent rule outlasts a redeal
    covers: [G61, G47]
    with: [goono/teams]
    options: {hand_size: 3}
    players: [Ann, Bo, Cy, Di]
    steps:
      - Ann: clue clubs
      - Bo: challenge Ann; yes
      - Di: no
      - Ann: redeal; yes
      - Bo: yes
      - Cy: no
      - Di: no
      - Ann: show Cy

  - name: the pot grows to 22 with the Jacker, and YB makes it 44
    covers: [G62, G63, G29]
    with: [goono/extra-cards]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: KH KS KD JOKER 3C 4C, Bo: JACKER JOKER KC 5S 6S, Cy: YB 8H 9C}, pile: 9H}
    steps:
      - Ann: play KH KS KD JOKER; clubs
      - Bo: play KC JACKER JOKER; spades
      - expect: {that: pot == 22}
      - Cy: play YB; hearts
      - expect: {that: pot == 44, turn: Ann}
  - name: plus cards laid with YB are added first, in whatever order, and need not meet the pot
    covers: [G63]
    with: [goono/extra-cards]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: JACKER 3C 4C, Bo: YB KS 5S 6S, Cy: 8H 9C}, pile: 9H}
    steps:
      - Ann: play JACKER; clubs
      - {Bo: play YB 5S, refused: true}
      - {Bo: play KS, refused: true}
      - Bo: play YB KS; hearts
      - expect: {that: pot == 16, top: KS}
      - Bo: takeback; play KS YB; hearts
      - expect: {that: pot == 16, top: YB}
  - name: with no live pot, YB doubles the King laid with it
    covers: [G63, G28]
    with: [goono/extra-cards]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: YB JOKER KS 3C 4C, Bo: 5S 6S}, pile: 9H}
    steps:
      - {Ann: play KS YB, refused: true}
      - Ann: play YB JOKER KS; clubs
      - expect: {that: pot == 12}
  - name: two packs still hold one Jacker and one YB
    covers: [G62, G63, G1]
    with: [goono/extra-cards]
    options: {packs: 2, hand_size: 1}
    players: [Ann, Bo]
    steps:
      - expect: {count: {deck: 105}}
  - name: YB makes no royal flush
    covers: [G63, G34]
    with: [goono/extra-cards]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: AS KS QS JS YB, Bo: 5S 6S}, pile: 9H}
    steps:
      - expect: {over: false}

  - name: with every variant, a hurried Juggernaut cannot trade, and YB wins for the team
    covers: [G56, G58, G59, G63, G33]
    with: [goono/extra-cards, goono/teams, goono/juggernaut]
    options: {juggernaut: Bo}
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: JACKER 3C 4C, Bo: YB KS KD, Cy: 8H 9C, Di: 3D 4D 5D}, pile: 9H}
    steps:
      - Ann: play JACKER; clubs; hurry; yes
      - expect: {asked: [Cy, Di]}
      - Cy: yes
      - Di: yes
      - {Bo: trade KS, refused: true}
      - {Bo: clue help, refused: true}
      - Bo: play KS YB KD
      - expect: {winners: [Bo, Di], count: {Cy: 2}}
