# The dealer, the votes and rules made at the table, where goono.yaml leaves off.
ruleset: goono
examples:
  - name: a dealer without the deck still sets terms, and is not asked about a table shuffle
    covers: [G39, G42, G48]
    options: {dealer_owns_deck: false, rounds: 2}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 5H, Bo: 6H 4C, Cy: 8H 9C}, pile: 9H}
    steps:
      - Ann: terms open-hand Bo
      - Cy: yes
      - Ann: play 5H
      - Bo: table-shuffle
      - expect: {asked: [Ann, Bo, Cy]}
      - {Ann: override, refused: true}
  - name: when the dealer ends the match, the scores so far decide it
    covers: [G40]
    options: {rounds: 3, hand_size: 3}
    players: [Ann, Bo, Cy]
    given: {turn: Bo, hand: {Ann: 5H 3C, Bo: 6H, Cy: 8H 9C}, pile: 9H}
    steps:
      - Bo: play 6H
      - Cy: redeal
      - {Ann: end, refused: true}
      - Ann: no
      - Bo: no
      - Cy: no
      - Ann: end
      - expect: {winners: [Bo], score: {Ann: 0, Bo: 1, Cy: 0}}
  - name: ejecting the player who faces a pot drops it, and passes the turn
    covers: [G41]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: KH 3C 4C, Bo: 6H 4D, Cy: 8H 9C 9D}, pile: 9H}
    steps:
      - Ann: play KH; eject Bo
      - {Ann: takeback, refused: true}
      - expect: {turn: Cy, count: {Bo: 0, Cy: 3}}
      - Cy: play 8H
  - name: ejecting anyone else leaves the pot and the turn
    covers: [G41]
    players: [Ann, Bo, Cy]
    given: {turn: Bo, hand: {Ann: 3C 4C, Bo: KH 4D 5D, Cy: 8H 9C}, pile: 9H}
    steps:
      - Bo: play KH
      - Ann: eject Bo
      - Cy: draw
      - expect: {turn: Ann, count: {Cy: 4}}
  - name: an ejected player's turn passes in the direction of play, over a lost turn
    covers: [G41, G36]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Di, direction: counterclockwise, hand: {Ann: 3C 4C, Bo: 4D 5D, Cy: 8H, Di: 3S 4S}, pile: 9H}
    steps:
      - Bo: catch Cy
      - Ann: eject Di
      - expect: {turn: Bo}
  - name: nobody waits for the ask of an ejected player
    covers: [G41, G25]
    players: [Ann, Bo, Cy]
    given: {turn: Bo, hand: {Ann: 3C 4C, Bo: 2H 4D 5D, Cy: 8H 9C 9D}, pile: 9H}
    steps:
      - Bo: play 2H
      - Ann: eject Bo
      - Cy: play 8H
  - name: an ejected player cannot speak, vote, be named or be counted by a Queen
    covers: [G41, G44, G46, G22]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: QH 3C 4C, Bo: 4D, Cy: 8H 9C, Di: 3S 4S}, pile: 9H}
    steps:
      - {Ann: eject Ann, refused: true}
      - Ann: eject Bo
      - {Ann: eject Bo, refused: true}
      - {Bo: say unfair, refused: true}
      - {Cy: catch Bo, refused: true}
      - {Cy: tell Bo sorry, refused: true}
      - {Cy: accuse Bo, refused: true}
      - {Cy: propose open-hand Bo, refused: true}
      - {Ann: terms open-hand Bo, refused: true}
      - Ann: play QH
      - expect: {turn: Di}
      - Cy: redeal
      - expect: {asked: [Ann, Cy, Di]}
  - name: an ejected leader cannot win the match
    covers: [G41, G7]
    options: {rounds: 3, hand_size: 3}
    players: [Ann, Bo, Cy, Di]
    given: {turn: Cy, hand: {Ann: 3C 4C, Bo: 4D 5D, Cy: 8H, Di: 3S 4S}, pile: 9H, set: {Bo.score: 2}}
    steps:
      - Ann: eject Bo
      - Cy: play 8H
      - expect: {round: 2, turn: Cy, count: {Bo: 0, Cy: 3, deck: 44}}
      - Ann: end
      - expect: {winners: [Cy]}
  - name: the last player left wins, whatever the scores
    covers: [G41]
    options: {rounds: 3}
    players: [Ann, Bo]
    given: {turn: Bo, hand: {Ann: 3C 4C, Bo: 4D 5D}, pile: 9H, set: {Bo.score: 2}}
    steps:
      - Ann: eject Bo
      - expect: {over: true, winners: [Ann]}

  - name: terms bind one other player, and are no amendment
    covers: [G42, G51]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 5H 3C, Bo: 6H 4C, Cy: 8H 9C}, pile: 9H}
    steps:
      - {Ann: terms open-hand Ann, refused: true}
      - {Ann: terms open-hand, refused: true}
      - {Ann: terms fives-skip, refused: true}
      - {Ann: terms free-draw Bo, refused: true}
      - Ann: terms draw-three Bo
      - Cy: yes
      - {Ann: terms draw-three Bo, refused: true}
      - {Cy: propose draw-three Bo, refused: true}
      - expect: {in_force: [draw-three]}
  - name: at a table of two, terms have no voters and fail
    covers: [G42]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 5H 3C, Bo: 6H 4C}, pile: 9H}
    steps:
      - Ann: terms open-hand Bo
      - expect: {asked: [], in_force: []}
  - name: terms come up once a round, a tie keeps them, and a redeal is no new round
    covers: [G43, G47]
    options: {rounds: 3, hand_size: 3}
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: 5H, Bo: 6H 4C, Cy: 8H 9C, Di: 3D 4D}, pile: 9H}
    steps:
      - Ann: terms open-hand Bo
      - Cy: yes
      - Di: yes
      - Ann: play 5H
      - {Ann: repeal open-hand Bo, refused: true}
      - Bo: repeal open-hand
      - Cy: yes
      - Di: no
      - {Bo: repeal open-hand, refused: true}
      - Ann: redeal; yes
      - Bo: yes
      - Cy: no
      - Di: no
      - {Bo: repeal open-hand, refused: true}
      - expect: {round: 2, in_force: [open-hand]}
  - name: of two players on the same terms, each repeals their own
    covers: [G43]
    options: {rounds: 2, hand_size: 3}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 5H, Bo: 6H 4C, Cy: 8H 9C}, pile: 9H}
    steps:
      - Ann: terms open-hand Bo
      - Cy: yes
      - Ann: terms open-hand Cy
      - Bo: yes
      - Ann: play 5H
      - Cy: repeal open-hand
      - Bo: no
      - expect: {that: "sees(Ann, first(Bo.hand)) and not sees(Ann, first(Cy.hand))"}
      - Bo: repeal open-hand
      - expect: {asked: [Cy]}
  - name: with nobody left to keep them, terms fall
    covers: [G43, G41]
    options: {rounds: 2, hand_size: 3}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 5H, Bo: 6H 4C, Cy: 8H 9C}, pile: 9H}
    steps:
      - Ann: terms open-hand Bo
      - Cy: yes
      - Ann: eject Cy; play 5H
      - Bo: repeal open-hand
      - expect: {asked: [], in_force: []}

  - name: one in three is not half, and a player who peeks keeps the turn and the pot
    covers: [G44]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: KH 3C 4C, Bo: 6H 4D, Cy: 8H 9C, Di: 3D 5D}, pile: 9H}
    steps:
      - Ann: play KH
      - {Ann: accuse Ann, refused: true}
      - Ann: accuse Bo; yes
      - Cy: no
      - Di: no
      - expect: {count: {Bo: 2}}
      - Ann: accuse Bo; yes
      - Cy: yes
      - Di: no
      - expect: {count: {Bo: 4}, turn: Bo, that: pot == 2}
  - name: three in five is not two thirds
    covers: [G45]
    players: [Ann, Bo, Cy, Di, Ed, Flo]
    given: {turn: Ann, hand: {Ann: 5H 3C, Bo: 6H 4C, Cy: 8H 9C, Di: 3D 4D, Ed: 3S 4S, Flo: 5S 6S}, pile: 9H}
    steps:
      - Ann: tradeoff Bo; yes
      - Cy: yes
      - Di: yes
      - Ed: no
      - Flo: no
      - expect: {hand: {Bo: 6H 4C}}
  - name: a traded hand goes into the deck before the new one is drawn
    covers: [G45, G8]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 5H 3C, Bo: 6H 4C}, pile: 9H 9S, rest: out}
    steps:
      - Ann: tradeoff Bo; yes
      - expect: {hand: {Bo: 6H 4C 9S}, pile: 9H, over: false}
  - name: a redeal clears the pot and the direction, and keeps the rules voted in
    covers: [G47, G49]
    options: {hand_size: 3}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, direction: counterclockwise, hand: {Ann: KH 3C 4C, Bo: 6H 4D, Cy: 8H 9C}, pile: 9H}
    steps:
      - Ann: propose fives-skip; yes
      - Bo: yes
      - Cy: no
      - Ann: play KH; redeal; yes
      - Bo: yes
      - Cy: no
      - expect: {round: 1, turn: Bo, direction: clockwise, in_force: [fives-skip], that: pot == 0, score: {Ann: 0}}
  - name: there is no table shuffle once the next round is under way
    covers: [G48]
    options: {rounds: 2, hand_size: 3}
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 5H, Bo: 6H 4C}, pile: 9H}
    steps:
      - Ann: play 5H
      - Bo: say well played
      - {Bo: table-shuffle, refused: true}
  - name: a dealer who calls the table shuffle is asked too, and an ejected player is not
    covers: [G48, G41]
    options: {rounds: 2, hand_size: 3}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 5H, Bo: 6H 4C, Cy: 8H 9C}, pile: 9H}
    steps:
      - Ann: eject Cy; play 5H
      - Ann: table-shuffle; allow
      - expect: {asked: [Ann, Bo]}

  - name: a rule that the game began with can be neither proposed nor repealed
    covers: [G49]
    with: [fives-skip]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 5H 3C, Bo: 6H 4C}, pile: 9H}
    steps:
      - {Ann: propose fives-skip, refused: true}
      - {Ann: amend fives-skip, refused: true}
      - {Ann: repeal fives-skip, refused: true}
  - name: a rule that comes in leaves the pot, the look and the call as they were
    covers: [G49, G25, G38]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 7H 3C, Bo: KH 4C 5C}, pile: 9H}
    steps:
      - Ann: play 7H; uno; propose fives-skip; yes
      - Bo: no
      - {Bo: catch Ann, refused: true}
      - {Bo: play KH, refused: true}
      - Ann: look Bo
      - Bo: play KH; repeal fives-skip; yes
      - Ann: no
      - Ann: draw
      - expect: {count: {Ann: 3}, in_force: []}
  - name: a rule that lapsed may be proposed again, and lapses when nobody wins too
    covers: [G49, G50, G9]
    options: {rounds: 2, hand_size: 3}
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 5C 3C, Bo: 6H 4C}, pile: 9H, rest: out}
    steps:
      - Bo: propose open-hand Bo; yes
      - Ann: no
      - Ann: draw
      - expect: {round: 2, in_force: [], that: "not sees(Ann, first(Bo.hand))"}
      - Bo: propose open-hand Bo
  - name: with fives that skip, four 5s are asked about their effect
    covers: [G49, G15]
    with: [fives-skip]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: 5H 5S 5D 5C 3C 4C, Bo: 6H 4D, Cy: 8H 9C, Di: 3D 6D}, pile: 9H}
    steps:
      - Ann: play 5H 5S 5D 5C; yes; none
      - expect: {turn: Cy}
  - name: consent is not enough without half
    covers: [G50]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 5H 3C, Bo: 6H 4C, Cy: 8H 9C}, pile: 9H}
    steps:
      - Bo: propose draw-three Bo; yes
      - Ann: no
      - Cy: no
      - expect: {in_force: []}
  - name: a rule that binds two players is repealed by name
    covers: [G50]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 5C 3C, Bo: 6S 4C}, pile: 9H, deck: 3H 4H 5H 6H}
    steps:
      - Ann: propose draw-three Ann; yes
      - Bo: no
      - Bo: propose draw-three Bo; yes
      - Ann: no
      - {Ann: repeal draw-three, refused: true}
      - Ann: repeal draw-three Ann; yes
      - Bo: yes
      - Ann: draw; play 3H
      - Bo: draw
      - expect: {count: {Ann: 2, Bo: 5}, turn: Ann}
  - name: a player bound to draw three takes a pot as usual
    covers: [G50, G31]
    with: [draw-three]
    options: {draw-three.target: Bo}
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: KH 3C 4C, Bo: 6S 4D}, pile: 9H}
    steps:
      - Ann: play KH
      - Bo: draw
      - expect: {count: {Bo: 4}}
  - name: any rule may be an amendment, which outlasts the round and needs no consent
    covers: [G51]
    options: {rounds: 2, hand_size: 3}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 5H, Bo: 6H 4C, Cy: 8H 9C}, pile: 9H}
    steps:
      - Cy: amend open-hand Bo; yes
      - Ann: yes
      - Bo: no
      - Ann: play 5H
      - expect: {round: 2, in_force: [open-hand]}
      - {Bo: repeal open-hand, refused: true}
      - {Cy: amend open-hand Bo, refused: true}
  - name: one in three does not amend even a draft, and a draft still refuses to propose an amendment
    covers: [G51]
    options: {constitution: draft}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 5H 3C, Bo: 6H 4C, Cy: 8H 9C}, pile: 9H}
    steps:
      - {Ann: propose free-draw, refused: amend}
      - Ann: amend free-draw; yes
      - Bo: no
      - Cy: no
      - expect: {in_force: []}

  - name: with dealer_moves the deal passes left
    covers: [G2]
    options: {rounds: 2, dealer_moves: yes}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 5H, Bo: 4H 6C, Cy: 6S 8C}, pile: 9H}
    steps:
      - Ann: play 5H
      - expect: {round: 2, dealer: Bo, turn: Cy}
  - name: with jokers_counter a Joker answers a Joker, and not Kings, below the pot
    covers: [G32]
    options: {jokers_counter: yes, jokers: 3}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: KH JOKER 3C 4C, Bo: JOKER 5C 6C, Cy: KS KD 8C}, pile: 9H}
    steps:
      - Ann: play KH JOKER; clubs
      - {Bo: draw, refused: true}
      - Bo: play JOKER; spades
      - {Cy: play KS KD, refused: true}
      - expect: {that: pot == 10}
  - name: a call outlasts somebody else's takeback
    covers: [G11, G38]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 5H 3H 4C, Bo: 4H 6C, Cy: 6S}, pile: 9H}
    steps:
      - Ann: play 5H
      - Cy: uno
      - Ann: takeback
      - {Bo: catch Cy, refused: true}
  - name: at a table of two a dispute holds for 3 seconds, however slowly it is typed
    covers: [G37]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 5H 3H, Bo: 4H 6C}, pile: 9H}
    steps:
      - wait: 20
      - Ann: play 5H
      - wait: 3
      - Bo: catch Ann
      - Ann: dispute
      - expect: {count: {Ann: 1}}
  - name: an early call protects neither out of turn nor across another move
    covers: [G38]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 5H 3C, Bo: 6H 4C, Cy: 8S}, pile: 9H, deck: 3H}
    steps:
      - Bo: uno
      - Ann: uno; say ready; play 5H
      - Bo: play 6H
      - Cy: catch Bo
      - Cy: catch Ann
      - expect: {count: {Ann: 3, Bo: 3}}
  - name: two 7s buy two looks in one line
    covers: [G20]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 7H 7S 3C 4C, Bo: 4H 6C, Cy: 6S 8C}, pile: 9H}
    steps:
      - Ann: play 7H 7S
      - {Ann: look Bo Cy Bo, refused: too few looks}
      - Ann: look Bo Cy
      - expect: {sees: {Ann: 4H 6S}, that: Ann.looks == 0}
  - name: an extra rule that is made an amendment outlasts the round
    covers: [G51]
    options: {rounds: 2}
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 3H, Bo: 5D 6D}, pile: 9H}
    steps:
      - Ann: propose fives-skip; yes
      - Bo: yes
      - Bo: amend fives-skip; yes
      - Ann: yes
      - {Ann: amend fives-skip, refused: already in force}
      - Ann: play 3H
      - expect: {round: 2, in_force: [fives-skip]}
