# Goono, clause by clause. The format is in docs/examples.md, and the clauses in docs/goono.md.
# House rules used here:
#   open-hand PLAYER   everyone sees that player's hand.
#   draw-three PLAYER  when that player cannot play and no pot is live, `draw` takes exactly 3 cards and ends the turn.
#   fives-skip         each 5 skips as a Queen does.
#   free-draw          removes G5, so it is an amendment: a player who could play may `draw` one card, which ends the turn.
ruleset: goono
examples:
  # The round
  - name: seven cards each, dealt one at a time from the dealer's left
    covers: [G1, G2, G3, G53]
    players: [Ann, Bo]
    stack: 2C 2D 3C 3D 4C 4D 5C 5D 6C 6D 8C 8D 9C 9D 10H
    steps:
      - expect: {hand: {Ann: 2D 3D 4D 5D 6D 8D 9D, Bo: 2C 3C 4C 5C 6C 8C 9C}, pile: 10H, count: {deck: 39}}
      - expect: {dealer: Ann, turn: Bo, round: 1, hidden: {Ann: 2C 9C, Bo: 2D 9D}}
  - name: six players, two packs, no Jokers and a hand size of three
    covers: [G1, G3, G39]
    options: {hand_size: 3, packs: 2, jokers: 0}
    players: [Ann, Bo, Cy, Di, Ed, Flo]
    steps:
      - expect: {count: {Ann: 3, Bo: 3, Cy: 3, Di: 3, Ed: 3, Flo: 3, pile: 1, deck: 85}, turn: Bo, direction: clockwise}
  - name: a Joker turned up goes under the deck, and the King after it starts no pot
    covers: [G2]
    options: {hand_size: 2}
    players: [Ann, Bo, Cy]
    stack: 3H 4C 5C 6D 8D 9D JOKER KH
    steps:
      - expect: {pile: KH, count: {Bo: 2, deck: 47}, turn: Bo, asked: []}
      - {Bo: draw, refused: true}
      - Bo: play 3H
      - expect: {turn: Cy}
  - name: an Ace turned up counts as its printed suit
    covers: [G2]
    options: {hand_size: 2}
    players: [Ann, Bo, Cy]
    stack: 3H 4C 5C 6D 8D 9D AH
    steps:
      - expect: {top: AH, asked: []}
      - {Bo: play 6D, refused: true}
      - Bo: play 3H
      - expect: {turn: Cy}
  - name: match the suit or the rank, on your turn, with a card you hold
    covers: [G3, G4]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 5H 4C 3D, Bo: 5S 6H 8D, Cy: 9S 3C 4D}, pile: 9H}
    steps:
      - {Bo: play 6H, refused: true}
      - {Ann: play 4C, refused: true}
      - {Ann: play 8H, refused: true}
      - Ann: play 5H
      - {Bo: play 8D, refused: true}
      - Bo: play 5S
      - Cy: play 9S
      - expect: {turn: Ann, pile: 9S 5S 5H 9H, hand: {Ann: 4C 3D, Bo: 6H 8D, Cy: 3C 4D}}
  - name: a player who can play may not draw, even if the only play is wild
    covers: [G5, G24]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 5H 4C 3D, Bo: AS 6C 8D, Cy: 9S 3C}, pile: 9H}
    steps:
      - {Ann: draw, refused: true}
      - Ann: play 5H
      - {Bo: draw, refused: true}
      - {Cy: draw, refused: true}
      - expect: {turn: Bo, count: {Bo: 3}}
  - name: draw until a card is playable, then play it
    covers: [G6, G5]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 4C 3D, Bo: 5S 6S, Cy: 8S 3C}, pile: 9H, deck: 5C 6D 8H 10H}
    steps:
      - Ann: draw
      - expect: {turn: Ann, hand: {Ann: 4C 3D 5C 6D 8H}, hidden: {Bo: 5C 6D 8H}}
      - {Ann: draw, refused: true}
      - Ann: play 8H
      - expect: {turn: Bo}
  - name: the last card wins at once, and no suit is asked for
    covers: [G7]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: AS, Bo: 5S 6S, Cy: 8S 3C}, pile: 9H}
    steps:
      - Ann: play AS
      - expect: {over: true, winners: [Ann], asked: [], score: {Ann: 1, Bo: 0, Cy: 0}}
      - {Bo: play 5S, refused: true}
  - name: the next round has the same dealer and starts clockwise
    covers: [G2, G3, G7]
    options: {rounds: 2, hand_size: 3}
    players: [Ann, Bo, Cy, Di]
    given: {dealer: Cy, turn: Ann, direction: counterclockwise, hand: {Ann: 5H, Bo: 5S 6S, Cy: 8S 3C, Di: 4D 6D}, pile: 9H}
    steps:
      - Ann: play 5H
      - expect: {over: false, round: 2, dealer: Cy, turn: Di, direction: clockwise, score: {Ann: 1, Bo: 0}}
      - expect: {count: {Ann: 3, Bo: 3, Cy: 3, Di: 3, pile: 1, deck: 41}}
  - name: an empty deck is refilled from the pile, and the named suit stays
    covers: [G8, G24]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: AS 3D 4D, Bo: 5D 6S, Cy: 8S 3H}, pile: 9C, deck: 10H, rest: out}
    steps:
      - Ann: play AS; clubs
      - Bo: draw
      - expect: {hand: {Bo: 5D 6S 10H 9C}, pile: AS, count: {deck: 0}, turn: Bo}
      - {Bo: play 6S, refused: true}
      - Bo: play 9C
  - name: with no card left to draw, nobody wins
    covers: [G9]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 3D 4D, Bo: 5D 6S, Cy: 8S 3H}, pile: 9H 5C, deck: 10C, rest: out}
    steps:
      - Ann: draw
      - expect: {over: true, winners: [], score: {Ann: 0, Bo: 0, Cy: 0}}
  - name: too few cards for the deal
    covers: [G9]
    options: {hand_size: 10}
    players: [Ann, Bo, Cy, Di, Ed, Flo]
    steps:
      - expect: {over: true, winners: []}
  - name: the whole pile is open to view, and the deck and other hands are not
    covers: [G10]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 3D 4D, Bo: 5D 6S, Cy: 8S 3H}, pile: 9H 9C 4C, deck: 10C}
    steps:
      - expect: {sees: {Ann: 9H 9C 4C 3D, Cy: 9H 9C 4C}, hidden: {Ann: 10C 5D 8S, Cy: 10C 3D}}
  - name: a play is taken back, effect and all, and changed
    covers: [G11]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: JH 5H 3D, Bo: 5D 6S, Cy: 8S 3H}, pile: 9H}
    steps:
      - {Ann: takeback, refused: true}
      - Ann: play JH
      - expect: {direction: counterclockwise, turn: Cy}
      - {Cy: takeback, refused: true}
      - Ann: takeback
      - expect: {direction: clockwise, turn: Ann, pile: 9H, hand: {Ann: JH 5H 3D}}
      - {Ann: takeback, refused: true}
      - Ann: play 5H
      - expect: {turn: Bo}
  - name: only the latest play can be taken back
    covers: [G11]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 5H 4C 3D, Bo: 5D 6S 8C, Cy: 8S 3H}, pile: 9H}
    steps:
      - Ann: play 5H
      - Bo: play 5D
      - {Ann: takeback, refused: true}
      - Bo: takeback
      - {Ann: takeback, refused: true}
      - expect: {turn: Bo, top: 5H}
  - name: a look, or another player's draw, closes the takeback
    covers: [G11, G20, G31]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 7H 4C 3D, Bo: KH 6S 8C, Cy: 8S 3H}, pile: 9H, deck: 4D 5D}
    steps:
      - Ann: play 7H
      - Ann: look Cy
      - {Ann: takeback, refused: true}
      - Bo: play KH
      - Cy: draw
      - {Bo: takeback, refused: true}

  # Laying several cards
  - name: 3s go together on a diamond (the diamond first) or on a 3; a shared suit is not enough
    covers: [G12, G14]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 3D 3S 5D 8C, Bo: 3C 3H 4D 6C, Cy: 8H 8S 8D 6H 9C}, pile: 9D}
    steps:
      - {Ann: play 3D 5D, refused: true}
      - {Ann: play 3S 3D, refused: true}
      - {Ann: play 3D 3D, refused: true}
      - Ann: play 3D 3S
      - expect: {pile: 3S 3D 9D, turn: Bo}
      - {Bo: play 4D, refused: true}
      - Bo: play 3C 3H
      - Cy: play 8H 8S 8D
      - expect: {top: 8D, asked: [], turn: Ann}
  - name: plain cards only pass the turn
    covers: [G13]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 3H 6H 10H 3C 4C, Bo: 4H 8H 5C 6C, Cy: 5H 9H 8C 9C}, pile: QH}
    steps:
      - Ann: play 3H
      - Bo: play 4H
      - Cy: play 5H
      - Ann: play 6H
      - Bo: play 8H
      - Cy: play 9H
      - Ann: play 10H
      - expect: {turn: Bo, direction: clockwise, asked: [], count: {Ann: 2, Bo: 2, Cy: 2}}
  - name: four 4s skip everyone
    covers: [G14]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 4D 4S 4H 4C 8C 9S, Bo: 5D 6S, Cy: 8S 3H}, pile: 9D}
    steps:
      - Ann: play 4D 4S 4H 4C
      - expect: {asked: [Ann]}
      - {Bo: skip-all, refused: true}
      - {Ann: play 8C, refused: true}
      - Ann: skip-all
      - expect: {turn: Ann, asked: []}
      - Ann: play 8C
      - expect: {turn: Bo}
  - name: four 4s swap hands, which cannot be taken back
    covers: [G14, G11]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 4D 4S 4H 4C 8C 9S, Bo: 5D 6S, Cy: 8S 3H 10D}, pile: 9D}
    steps:
      - Ann: play 4D 4S 4H 4C; swap
      - expect: {asked: [Ann]}
      - {Ann: Ann, refused: true}
      - Ann: Cy
      - expect: {hand: {Ann: 8S 3H 10D, Cy: 8C 9S}, turn: Bo, hidden: {Bo: 8S 8C}}
      - {Ann: takeback, refused: true}
  - name: four Aces ask for effect, suit, bonus and with whom, in that order
    covers: [G15, G24]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: AD AS AH AC 8C 9S, Bo: 5H 6C 3D, Cy: 8S 3H 10D}, pile: 9D}
    steps:
      - Ann: play AD AS AH AC
      - {Ann: hearts, refused: true}
      - Ann: yes
      - {Ann: swap, refused: true}
      - Ann: hearts
      - Ann: swap
      - Ann: Cy
      - expect: {hand: {Ann: 8S 3H 10D, Cy: 8C 9S}, turn: Bo}
      - {Bo: play 6C, refused: true}
      - Bo: play 5H
  - name: four Kings without their effect start no pot
    covers: [G15]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: KD KS KH KC 8C 9S, Bo: 5H 6C 3D, Cy: 8S 3H}, pile: 9D}
    steps:
      - Ann: play KD KS KH KC; no; none
      - expect: {turn: Bo}
      - Bo: play 6C
      - expect: {count: {Bo: 2}, turn: Cy}
  - name: four Kings with skip-all make the next player draw eight at once
    covers: [G15, G27]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: KD KS KH KC 8C 9S, Bo: 5H 6C, Cy: 8S 3H}, pile: 9D, deck: 3C 3D 3S 4C 4D 4S 5C 5D}
    steps:
      - Ann: play KD KS KH KC; yes; skip-all
      - expect: {turn: Ann, count: {Bo: 10, Cy: 2}}
      - Ann: play 8C
      - expect: {turn: Bo}
  - name: a deal of 14 to anyone withholds the swap from a player who has not been under seven
    covers: [G16]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 4D 4S 4H 4C 8C 9S 10S, Bo: 2C 2D 2H 3C 3D 3H 5C 5D 5H 6C 6D 6H 7C 7D, Cy: 8S 3S}, pile: 9D}
    steps:
      - Ann: play 4D 4S 4H 4C
      - {Ann: swap, refused: true}
      - Ann: skip-all
      - expect: {turn: Ann}
  - name: under seven cards the swap is on offer again
    covers: [G16]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 9H 4D 4S 4H 4C 8C 9S, Bo: 2C 2D 2H 3C 3D 3H 5C 5D 5H 6C 6D 6H 7C 7D, Cy: 8H 3S 10S}, pile: 9D}
    steps:
      - Ann: play 9H
      - Bo: play 3H
      - Cy: play 8H
      - Ann: play 4H 4D 4S 4C; swap; Bo
      - expect: {count: {Ann: 13}, hand: {Bo: 8C 9S}}

  # The cards
  - name: a 2 fetches a 5 from the nearest holder, and the others do not see its suit
    covers: [G17]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 2H 5C 8D QS, Bo: 5D 6S 9C, Cy: 5S 3H 4C}, pile: 9H}
    steps:
      - {Ann: ask 5, refused: true}
      - Ann: play 2H
      - {Ann: look Bo, refused: true}
      - {Ann: ask 6, refused: true}
      - {Ann: ask Q, refused: true}
      - {Ann: ask 5 8, refused: true}
      - {Bo: ask 6, refused: true}
      - Ann: ask 5
      - expect: {hand: {Ann: 5C 5D 8D QS, Bo: 6S 9C, Cy: 5S 3H 4C}, turn: Bo, hidden: {Cy: 5D}}
      - {Ann: ask 8, refused: true}
  - name: an ask that nobody can meet is spent, and with no number card there is no ask
    covers: [G17]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 2H 5C 8D, Bo: 2S QC AC, Cy: 8S 4C}, pile: 9H}
    steps:
      - Ann: play 2H
      - Ann: ask 5
      - expect: {hand: {Ann: 5C 8D}}
      - {Ann: ask 8, refused: true}
      - Bo: play 2S
      - {Bo: ask A, refused: true}
      - {Bo: ask Q, refused: true}
      - {Bo: ask 2, refused: true}
  - name: without go fish a 2 is plain
    covers: [G17]
    options: {go_fish: false}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 2H 5C 8D, Bo: 5D 6H 9C, Cy: 8S 4C}, pile: 9H}
    steps:
      - Ann: play 2H
      - {Ann: ask 5, refused: true}
      - Bo: play 6H
      - expect: {turn: Cy}
  - name: a last card is shown, not given, and the search goes on
    covers: [G18]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 2H 5C 8D, Bo: 5D, Cy: 5S 4C 3C}, pile: 9H}
    steps:
      - Ann: play 2H
      - Ann: ask 5
      - expect: {hand: {Ann: 5C 5S 8D, Bo: 5D, Cy: 4C 3C}, sees: {Ann: 5D}, hidden: {Cy: 5D}}
  - name: two 2s fetch both 6s from the nearest holder
    covers: [G19]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 2H 2S 3C 6C, Bo: 6D 6S 9C 9D, Cy: 6H 3D 4C}, pile: 9H}
    steps:
      - Ann: play 2H 2S
      - {Ann: ask 6 6 3, refused: true}
      - Ann: ask 6 6
      - expect: {hand: {Ann: 3C 6C 6D 6S, Bo: 9C 9D, Cy: 6H 3D 4C}, asked: []}
  - name: two 2s fetch a 3 and a 6, or one card from each of two players
    covers: [G19]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: 2H 2S 3C 6C, Bo: 2D 2C 6D 4D 9C, Cy: 6H 3D 4C 8S, Di: 4S 8D 9S}, pile: 9H}
    steps:
      - Ann: play 2H 2S
      - Ann: ask 3 6
      - expect: {hand: {Ann: 3C 6C 3D 6D, Bo: 2D 2C 4D 9C, Cy: 6H 4C 8S}}
      - Bo: play 2D 2C
      - Bo: ask 4 4
      - expect: {hand: {Bo: 4D 9C 4C 4S, Cy: 6H 8S, Di: 8D 9S}}
  - name: only one of two 2s need be used, and a holder of two chooses which to give
    covers: [G19, G17]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: 2H 2S 5C 8D, Bo: 6S 9C, Cy: 5S 5D 4C, Di: 5H 8C}, pile: 9H}
    steps:
      - Ann: play 2H 2S
      - Ann: ask 5
      - expect: {asked: [Cy]}
      - {Cy: 4C, refused: true}
      - Cy: 5D
      - {Ann: ask 8, refused: true}
      - expect: {hand: {Ann: 5C 5D 8D, Cy: 5S 4C, Di: 5H 8C}, asked: [], hidden: {Ann: 5S, Bo: 5D}}
  - name: a holder gives down to one card, shows it, and owes an UNO
    covers: [G18, G19, G36]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 2H 2S 3C 6C, Bo: 3D 6D, Cy: 8S 4C}, pile: 9H, deck: 9C 9D}
    steps:
      - Ann: play 2H 2S
      - Ann: ask 6 3
      - expect: {hand: {Ann: 3C 6C 6D, Bo: 3D}, sees: {Ann: 3D}, hidden: {Cy: 3D}}
      - Cy: catch Bo
      - expect: {hand: {Bo: 3D 9C 9D}, turn: Cy}
  - name: a 7 shows one hand to its player alone, and two 7s show two
    covers: [G20]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 7H 3C 4C, Bo: 7S 7D 5D 6S, Cy: 8S 9C}, pile: 9H}
    steps:
      - {Ann: look Bo, refused: true}
      - Ann: play 7H
      - {Cy: look Bo, refused: true}
      - {Ann: ask 3, refused: true}
      - Ann: look Bo
      - {Ann: look Cy, refused: true}
      - expect: {sees: {Ann: 5D 6S}, hidden: {Ann: 8S 9C, Cy: 5D 6S}, turn: Bo}
      - Bo: play 7S 7D
      - Bo: look Cy
      - Bo: look Ann
      - expect: {sees: {Bo: 3C 4C 8S 9C}}
  - name: each 7 buys a look, so more 7s than players may see one hand twice running
    covers: [G20]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 7H 7S 7D 7C 3C 4C, Bo: 5D 6S, Cy: 8S 9C}, pile: 9H}
    steps:
      - Ann: play 7H 7S 7D 7C; yes; none
      - Ann: look Bo
      - Ann: look Cy
      - Ann: look Cy
      - Ann: look Cy
      - {Ann: look Bo, refused: true}
      - expect: {sees: {Ann: 5D 6S 8S 9C}, turn: Bo}
  - name: one Jack reverses, and two leave the direction alone
    covers: [G21]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: JH JD JC 3C 4C, Bo: 5C 6S 6D, Cy: 8H 9C 8S}, pile: 9H}
    steps:
      - Ann: play JH
      - expect: {direction: counterclockwise, turn: Cy}
      - Ann: takeback
      - Ann: play JH JC
      - expect: {direction: clockwise, turn: Bo}
  - name: three Jacks reverse, and a fourth reverses again
    covers: [G21]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: JH JS JD 3C 4C, Bo: 5D 6S, Cy: JC 9C 8S}, pile: 9H}
    steps:
      - Ann: play JH JS JD
      - expect: {direction: counterclockwise, turn: Cy}
      - Cy: play JC
      - expect: {direction: clockwise, turn: Ann}
  - name: a skipped player cannot answer, not even with a Queen
    covers: [G22]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: QH 3C 4C, Bo: QS 6H, Cy: QD 9C 8S}, pile: 9H}
    steps:
      - Ann: play QH
      - {Bo: play QS, refused: true}
      - expect: {turn: Cy}
      - Cy: play QD
      - expect: {turn: Bo}
  - name: two Queens skip two players, which at a table of three brings the turn back
    covers: [G23]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: QH QS 3S 4C 5C, Bo: 5D 6S, Cy: 9C 8S}, pile: 9H}
    steps:
      - Ann: play QH QS
      - expect: {turn: Ann}
      - Ann: play 3S
      - expect: {turn: Bo}
  - name: three Queens at a table of three
    covers: [G23]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: QH QS QD 3C 4C, Bo: 5D 6S, Cy: 9C 8D 4H}, pile: 9H}
    steps:
      - Ann: play QH QS QD
      - expect: {turn: Cy, top: QD}
      - {Bo: play 5D, refused: true}
      - Cy: play 8D
      - expect: {turn: Ann}
  - name: an Ace names clubs, and a club or a wild card must follow
    covers: [G24, G4]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: AS 3C 4C, Bo: 5S 6H AD AH, Cy: 9C 8S 4H 3D}, pile: 9H}
    steps:
      - Ann: play AS
      - expect: {asked: [Ann]}
      - {Ann: stars, refused: true}
      - {Bo: clubs, refused: true}
      - Ann: clubs
      - {Bo: play 5S, refused: true}
      - {Bo: play 6H, refused: true}
      - Bo: play AD AH; spades
      - expect: {asked: [], turn: Cy}
      - {Cy: play 9C, refused: true}
      - {Cy: play 4H, refused: true}
      - Cy: play 8S
  - name: the next play waits three seconds, and then the ask is lost
    covers: [G25, G26]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 2H 5C 8D, Bo: 5D 6H 9C, Cy: 8S 4C}, pile: 9H}
    steps:
      - Ann: play 2H
      - expect: {turn: Bo, asked: []}
      - {Bo: play 6H, refused: true}
      - wait: 2
      - {Bo: play 6H, refused: true}
      - wait: 1
      - Bo: play 6H
      - {Ann: ask 5, refused: true}
  - name: waiving ends the wait, and leaves nothing to appeal
    covers: [G25, G26]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 7H 5C 8D, Bo: 5D 6H 9C, Cy: 8S 4C}, pile: 9H}
    steps:
      - Ann: play 7H
      - {Bo: waive, refused: true}
      - Ann: waive
      - {Ann: look Bo, refused: true}
      - Bo: play 6H
      - {Ann: appeal, refused: true}
  - name: a look outlasts the three seconds and the next player's draw
    covers: [G25]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 7H 5C 8D, Bo: 5D 9C, Cy: 8S 4C}, pile: 9H, deck: 6H}
    steps:
      - Ann: play 7H
      - Bo: draw
      - wait: 10
      - Ann: look Bo
      - expect: {sees: {Ann: 5D 9C 6H}}
  - name: an appeal wins a lost ask back with half of the others, and a failed one is final
    covers: [G26]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 2H 5C 8D, Bo: 5D 7H 9C 9D, Cy: 8H 4C 4S}, pile: 9H}
    steps:
      - Ann: play 2H
      - {Ann: appeal, refused: true}
      - wait: 3
      - Bo: play 7H
      - Ann: appeal
      - expect: {asked: [Bo, Cy]}
      - {Ann: yes, refused: true}
      - Bo: no
      - Cy: yes
      - Ann: ask 5
      - expect: {hand: {Ann: 5C 8D 5D}, turn: Cy}
      - wait: 3
      - Cy: play 8H
      - Bo: appeal
      - Ann: no
      - Cy: no
      - {Bo: look Ann, refused: true}
      - {Bo: appeal, refused: true}

  # The pot
  - name: a King makes the next player draw two and lose the turn
    covers: [G27, G31]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: KH 3C 4C, Bo: 5H 6S, Cy: 9C 8H 3S}, pile: 9H, deck: 3H 4H}
    steps:
      - Ann: play KH
      - expect: {turn: Bo, count: {Bo: 2}}
      - {Bo: play 5H, refused: true}
      - Bo: draw
      - expect: {hand: {Bo: 5H 6S 3H 4H}, turn: Cy}
      - Cy: play 8H
  - name: a Joker makes the next player draw four, and the one after follow the named suit
    covers: [G27, G31, G32]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: JOKER 3C 4C, Bo: 5H 6S, Cy: 9C 8H 3S}, pile: 9H, deck: 3D 4D 5D 6D}
    steps:
      - Ann: play JOKER
      - expect: {asked: [Ann]}
      - Ann: spades
      - Bo: draw
      - expect: {count: {Bo: 6}, turn: Cy}
      - {Cy: play 8H, refused: true}
      - Cy: play 3S
  - name: Kings ride on a Joker, but a King that leads must match
    covers: [G28, G32]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: JOKER KS KD 3C 4C, Bo: 5H 6S, Cy: 9D 8H KC}, pile: 9H, deck: 3D 4D 5D 6D 3S 4S 5S 8S}
    steps:
      - {Ann: play KS JOKER, refused: true}
      - {Ann: play JOKER 3C, refused: true}
      - Ann: play JOKER KS KD; hearts
      - Bo: draw
      - expect: {count: {Bo: 10}, top: KD, turn: Cy}
      - {Cy: play 9D, refused: true}
      - Cy: play KC
  - name: the pot grows 2, 4, 8, 16
    covers: [G29, G31]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: KH 3C 4C, Bo: KS 5H 6S, Cy: JOKER AS 9C 8H, Di: JOKER KD KC 3S 4S}, pile: 9H, deck: 2C 2D 2H 2S 3D 3H 4D 4H 5C 5D 5S 6C 6D 6H 7C 7D}
    steps:
      - Ann: play KH
      - Bo: play KS
      - {Cy: play AS, refused: true}
      - {Cy: draw, refused: true}
      - Cy: play JOKER; clubs
      - {Di: play JOKER KD, refused: true}
      - {Di: play KD KC, refused: true}
      - Di: play JOKER KD KC; spades
      - Ann: draw
      - expect: {count: {Ann: 18}, turn: Bo}
  - name: a pot of ten cannot be answered
    covers: [G29, G31]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: JOKER KH KS KD 3C 4C, Bo: JOKER KC 6S, Cy: 9C 8H}, pile: 9H, deck: 3D 4D 5D 6D 3S 4S 5S 8S 3H 4H}
    steps:
      - Ann: play JOKER KH KS KD; clubs
      - expect: {asked: []}
      - {Bo: play JOKER KC, refused: true}
      - Bo: draw
      - expect: {count: {Bo: 13}, turn: Cy}
  - name: the pot must be passed on, but not with everything, and two Kings meet a pot of four
    covers: [G29, G30]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: KH 3C 4C, Bo: KS JOKER 5H, Cy: KD KC 9C 8H}, pile: 9H, deck: 3D 4D 5D 6D 3S 4S 5S 8S}
    steps:
      - Ann: play KH
      - {Bo: draw, refused: true}
      - Bo: play KS
      - {Cy: play KD, refused: true}
      - Cy: play KD KC
      - Ann: draw
      - expect: {hand: {Bo: JOKER 5H}, count: {Ann: 10}, turn: Bo}
  - name: after a pot of four is taken, a single King starts a new one
    covers: [G31]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: KH KS 3C 4C, Bo: 5H 6S, Cy: KD 9C 8H}, pile: 9H, deck: 3D 4D 5D 6D 3S 4S}
    steps:
      - Ann: play KH KS
      - Bo: draw
      - Cy: play KD
      - Ann: draw
      - expect: {count: {Ann: 4, Bo: 6}, turn: Bo}
  - name: a Joker answers a Joker, with a King, and names a new suit
    covers: [G32]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: JOKER 3C 4D 5S, Bo: JOKER KS 5H 6S, Cy: 9C 8H}, pile: 9H, deck: 3D 5D 6D 3S 4S 8S 3H 4H 6H 6C}
    steps:
      - Ann: play JOKER; clubs
      - Bo: play JOKER KS; diamonds
      - Cy: draw
      - expect: {count: {Cy: 12}, turn: Ann}
      - {Ann: play 3C, refused: true}
      - {Ann: play 5S, refused: true}
      - Ann: play 4D
  - name: plus cards as the last cards end the round, and nobody draws
    covers: [G33, G7]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: KH JOKER, Bo: KS 6S, Cy: 9C 8H}, pile: 9H}
    steps:
      - Ann: play KH JOKER
      - expect: {over: true, winners: [Ann], asked: [], count: {Bo: 2}}

  # Winning early, and UNO
  - name: a royal flush in the deal wins before anyone plays
    covers: [G34]
    options: {hand_size: 5}
    players: [Ann, Bo]
    stack: 3C AS 4C KS 5C QS 6C JS 8C 10S 9H
    steps:
      - expect: {over: true, winners: [Ann]}
  - name: a Joker stands in for the 10, and only for the 10
    covers: [G34, G44]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: KH 3C 4C, Bo: AS KS QS 10S 5D, Cy: AD KD QD JD 6C}, pile: 9H, deck: JOKER 3D JOKER 4D}
    steps:
      - Ann: accuse Bo
      - Ann: yes
      - Cy: yes
      - expect: {over: false, count: {Bo: 7}}
      - Ann: accuse Cy
      - Ann: yes
      - Bo: yes
      - expect: {over: true, winners: [Cy]}
  - name: drawing into a royal flush wins, if it is all of one suit
    covers: [G34, G6]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: KC QC JC 10C 3D, Bo: KS QS JS 10S 4D, Cy: 6C 8C}, pile: 9H, deck: AD AS}
    steps:
      - Ann: draw
      - expect: {over: false}
      - Ann: play AD; hearts
      - Bo: draw
      - expect: {over: true, winners: [Bo]}
  - name: dealt sixteen, a royal flush counts only under seven cards
    covers: [G35]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: AS KS QS JS 10S 3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 6D, Bo: 8C 8D, Cy: 9C 9D}, pile: 9H}
    steps:
      - expect: {over: false}
      - Ann: play 3H 3C 3D 3S; skip-all
      - Ann: play 4S 4H 4D 4C; skip-all
      - expect: {over: false, count: {Ann: 8}}
      - Ann: play 5C 5D
      - expect: {over: true, winners: [Ann]}
  - name: a player who forgets UNO draws two and loses the next turn
    covers: [G36]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 5H 3C, Bo: 6H 4C 4D, Cy: 8H 9C 9D}, pile: 9H, deck: 3D 3S}
    steps:
      - Ann: play 5H
      - Cy: catch Ann
      - expect: {hand: {Ann: 3C 3D 3S}, turn: Bo}
      - {Bo: catch Ann, refused: true}
      - Bo: play 6H
      - Cy: play 8H
      - expect: {turn: Bo}
  - name: UNO with the play, or goono afterwards, protects; so does a call just before the play
    covers: [G36, G38]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 5H 3C, Bo: 6H 4C, Cy: 8H 9C}, pile: 9H}
    steps:
      - Ann: play 5H; uno
      - {Bo: catch Ann, refused: true}
      - Bo: play 6H
      - Bo: goono
      - {Cy: catch Bo, refused: true}
      - {Ann: catch Cy, refused: true}
      - Cy: uno
      - expect: {count: {Ann: 1, Bo: 1, Cy: 2}, turn: Cy}
      - Cy: play 8H
      - {Ann: catch Cy, refused: true}
  - name: a disputed catch with a split vote costs nothing
    covers: [G37]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: 5H 3C, Bo: 6H 4C, Cy: 8H 9C, Di: 3D 4D}, pile: 9H}
    steps:
      - Ann: play 5H
      - Bo: catch Ann
      - Ann: dispute
      - expect: {asked: [Cy, Di]}
      - {Bo: yes, refused: true}
      - Cy: yes
      - Di: no
      - expect: {count: {Ann: 1}}
      - {Cy: catch Ann, refused: true}
  - name: a majority upholds the catch, and a dispute after the penalty is too late
    covers: [G37]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: 5H 3C, Bo: 6H 4C, Cy: 8H 9C, Di: 3D 4D}, pile: 9H}
    steps:
      - Ann: play 5H
      - Bo: catch Ann
      - Ann: dispute
      - Di: yes
      - Cy: yes
      - expect: {count: {Ann: 3}}
      - Bo: play 6H
      - Cy: catch Bo
      - expect: {count: {Bo: 3}}
      - {Bo: dispute, refused: true}

  # The dealer
  - name: a dealer who does not own the deck deals seven, and cannot end or eject
    covers: [G39]
    options: {dealer_owns_deck: false, hand_size: 5}
    players: [Ann, Bo]
    stack: 2C 2D 3C 3D 4C 4D 5C 5D 6C 6D 8C 8D 9C 9D 10H
    steps:
      - expect: {count: {Ann: 7, Bo: 7}}
      - {Ann: end, refused: true}
      - {Ann: eject Bo, refused: true}
  - name: only the dealer may end the match
    covers: [G40]
    options: {rounds: 3}
    players: [Ann, Bo, Cy]
    given: {dealer: Cy, turn: Ann, hand: {Ann: 5H 3C, Bo: 6H 4C, Cy: 8H 9C}, pile: 9H}
    steps:
      - {Ann: end, refused: true}
      - Cy: end
      - expect: {over: true, winners: []}
      - {Ann: play 5H, refused: true}
  - name: an ejected hand goes into the deck, and the last player left wins
    covers: [G41]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 5H 3C 4D, Bo: 6H 4C, Cy: 8H 9C}, pile: 9H, deck: 3D, rest: out}
    steps:
      - {Bo: eject Cy, refused: true}
      - Ann: eject Bo
      - expect: {count: {deck: 3}, over: false}
      - Ann: play 5H
      - expect: {turn: Cy}
      - {Bo: play 6H, refused: true}
      - Ann: eject Cy
      - expect: {over: true, winners: [Ann]}
  - name: terms that both voters reject do not bind, and a tie goes to the dealer
    covers: [G42]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: 5H 3C, Bo: 6H 4C, Cy: 8H 9C, Di: 3D 4D}, pile: 9H}
    steps:
      - {Cy: terms open-hand Bo, refused: true}
      - Ann: terms open-hand Bo
      - expect: {asked: [Cy, Di]}
      - {Bo: no, refused: true}
      - {Ann: yes, refused: true}
      - Cy: no
      - Di: no
      - expect: {in_force: [], hidden: {Ann: 6H 4C, Cy: 6H 4C}}
      - Ann: terms open-hand Bo
      - Cy: yes
      - Di: no
      - expect: {in_force: [open-hand], sees: {Ann: 6H 4C, Di: 6H 4C}, hidden: {Bo: 5H 8H}}
  - name: terms carry over, and can be repealed from the next round
    covers: [G43]
    options: {rounds: 2, hand_size: 3}
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: 5H, Bo: 6H 4C, Cy: 8H 9C, Di: 3D 4D}, pile: 9H}
    steps:
      - Ann: terms open-hand Bo
      - Cy: yes
      - Di: no
      - {Bo: repeal open-hand, refused: true}
      - Ann: play 5H
      - expect: {round: 2, in_force: [open-hand]}
      - {Cy: repeal open-hand, refused: true}
      - Bo: repeal open-hand
      - expect: {asked: [Cy, Di]}
      - Cy: no
      - Di: no
      - expect: {in_force: []}

  # The table
  - name: peeking costs two cards, but only if half of the others agree
    covers: [G44]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 5H 3C, Bo: 6H 4C, Cy: 8H 9C}, pile: 9H, deck: 3D 4D}
    steps:
      - Cy: accuse Bo
      - expect: {asked: [Ann, Cy]}
      - {Ann: play 5H, refused: true}
      - Ann: no
      - Cy: no
      - expect: {count: {Bo: 2}}
      - Cy: accuse Bo
      - Cy: yes
      - expect: {asked: [Ann]}
      - {Cy: yes, refused: true}
      - Ann: no
      - expect: {hand: {Bo: 6H 4C 3D 4D}, turn: Ann}
  - name: a trade-off needs two thirds, and deals one card more
    covers: [G45]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: 5H 3C, Bo: 6H 4C, Cy: 8H 9C, Di: 3D 4D}, pile: 9H}
    steps:
      - Cy: tradeoff Bo
      - expect: {asked: [Ann, Cy, Di]}
      - Ann: no
      - Cy: yes
      - Di: no
      - expect: {hand: {Bo: 6H 4C}}
      - Cy: tradeoff Bo
      - Ann: yes
      - Cy: yes
      - Di: no
      - expect: {count: {Bo: 3, deck: 44}, turn: Ann}
  - name: two players may gang up on a third
    covers: [G46]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 5H, Bo: 6H 4C, Cy: 8H 9C}, pile: 9H}
    steps:
      - Bo: say let us stop Ann
      - Bo: tell Cy she holds a heart
      - Bo: show Cy
      - {Bo: show Zed, refused: true}
      - expect: {sees: {Cy: 6H 4C}, hidden: {Ann: 6H 4C, Bo: 8H 9C}, turn: Ann}
  - name: half of the table can have the round dealt again
    covers: [G47]
    options: {hand_size: 4}
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: 5H 3C, Bo: 6H 4C, Cy: 8H 9C, Di: 3D 4D}, pile: 9H 9S}
    steps:
      - Cy: redeal
      - expect: {asked: [Ann, Bo, Cy, Di]}
      - Ann: no
      - Bo: no
      - Cy: yes
      - Di: no
      - expect: {hand: {Ann: 5H 3C}}
      - Cy: redeal
      - Ann: no
      - Bo: no
      - Cy: yes
      - Di: yes
      - expect: {count: {Ann: 4, Bo: 4, Cy: 4, Di: 4, pile: 1, deck: 37}, round: 1, turn: Bo}
  - name: a table shuffle between rounds, allowed
    covers: [G48]
    options: {rounds: 2, hand_size: 3}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 5H, Bo: 6H 4C, Cy: 8H 9C}, pile: 9H}
    steps:
      - {Bo: table-shuffle, refused: true}
      - Ann: play 5H
      - Bo: table-shuffle
      - expect: {asked: [Ann]}
      - Ann: allow
      - expect: {asked: [Ann, Bo, Cy]}
      - Cy: no
      - Ann: yes
      - Bo: yes
      - expect: {round: 2, asked: [], count: {Ann: 3, Bo: 3, Cy: 3, deck: 44}}
  - name: a table shuffle overridden
    covers: [G48]
    options: {rounds: 2, hand_size: 3}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 5H, Bo: 6H 4C, Cy: 8H 9C}, pile: 9H}
    steps:
      - Ann: play 5H
      - Cy: table-shuffle
      - {Bo: override, refused: true}
      - Ann: override
      - expect: {round: 2, asked: [], count: {Cy: 3}}
      - {Cy: table-shuffle, refused: true}
  - name: an extra rule passes with half, and lapses with the round
    covers: [G49]
    options: {rounds: 2, hand_size: 3}
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: 5H 3C 4C, Bo: 6H 4S, Cy: 8H, Di: 3D 4D}, pile: 9H}
    steps:
      - Bo: propose fives-skip
      - expect: {asked: [Ann, Bo, Cy, Di]}
      - Ann: yes
      - Bo: yes
      - Cy: no
      - Di: no
      - expect: {in_force: [fives-skip]}
      - {Bo: propose fives-skip, refused: true}
      - Ann: play 5H
      - expect: {turn: Cy}
      - Cy: play 8H
      - expect: {round: 2, in_force: []}
  - name: less than half passes nothing, and half repeals
    covers: [G49]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 5H 3C 4C, Bo: 6H 4S, Cy: 8H 9C}, pile: 9H}
    steps:
      - {Bo: propose no-such-rule, refused: true}
      - Bo: propose fives-skip
      - Ann: no
      - Bo: yes
      - Cy: no
      - expect: {in_force: []}
      - {Bo: repeal fives-skip, refused: true}
      - Bo: propose fives-skip
      - Ann: yes
      - Bo: yes
      - Cy: no
      - Cy: repeal fives-skip
      - Ann: yes
      - Bo: no
      - Cy: yes
      - expect: {in_force: []}
      - Ann: play 5H
      - expect: {turn: Bo}
  - name: a rule aimed at Bo fails without Bo
    covers: [G50]
    players: [Ann, Bo, Cy, Di, Ed]
    given: {turn: Bo, hand: {Ann: 5H 3C, Bo: 6S 4S, Cy: 8H 9C, Di: 3D 4D, Ed: 6C 8C}, pile: 9H, deck: 10H}
    steps:
      - Ann: propose draw-three Bo
      - Ann: yes
      - Cy: yes
      - Di: yes
      - Ed: yes
      - Bo: no
      - expect: {in_force: []}
      - Bo: draw
      - expect: {hand: {Bo: 6S 4S 10H}, turn: Bo}
  - name: with Bo's consent it binds, until a unanimous repeal
    covers: [G50]
    players: [Ann, Bo, Cy]
    given: {turn: Bo, hand: {Ann: 5H 3C, Bo: 6S 4S, Cy: 8S 5C}, pile: 9H, deck: 10H 3D 4D 8H}
    steps:
      - Ann: propose draw-three Bo
      - Ann: yes
      - Bo: yes
      - Cy: no
      - Bo: draw
      - expect: {hand: {Bo: 6S 4S 10H 3D 4D}, turn: Cy}
      - Cy: draw
      - expect: {count: {Cy: 3}, turn: Cy}
      - Bo: repeal draw-three
      - Ann: no
      - Bo: yes
      - Cy: yes
      - expect: {in_force: [draw-three]}
      - Bo: repeal draw-three
      - Ann: yes
      - Bo: yes
      - Cy: yes
      - expect: {in_force: []}
  - name: removing a rule takes an amendment, and two thirds
    covers: [G51]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: 5H 3C, Bo: 6S 4S, Cy: 8H 9C, Di: 3D 4D}, pile: 9H, deck: 10H}
    steps:
      - {Ann: propose free-draw, refused: true}
      - Ann: amend free-draw
      - expect: {asked: [Ann, Bo, Cy, Di]}
      - Ann: yes
      - Bo: yes
      - Cy: no
      - Di: no
      - {Ann: draw, refused: true}
      - Ann: amend free-draw
      - Ann: yes
      - Bo: yes
      - Cy: yes
      - Di: no
      - {Bo: repeal free-draw, refused: true}
      - Ann: draw
      - expect: {hand: {Ann: 5H 3C 10H}, turn: Bo}
  - name: a draft constitution is amended by half
    covers: [G51]
    options: {constitution: draft}
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: 5H 3C, Bo: 6S 4S, Cy: 8H 9C, Di: 3D 4D}, pile: 9H, deck: 10H}
    steps:
      - Ann: amend free-draw
      - Ann: yes
      - Bo: yes
      - Cy: no
      - Di: no
      - Ann: draw
      - expect: {count: {Ann: 3}, turn: Bo}

  # Two players
  - name: a Jack skips, and goes on a Queen only in the same suit
    covers: [G52]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: QH QS JH JC JS 3S 4D 5D, Bo: 6S 4S}, pile: 9H}
    steps:
      - {Ann: play QH JH, refused: true}
      - Ann: play QH
      - expect: {turn: Ann}
      - {Ann: play JC, refused: true}
      - Ann: play QS
      - Ann: takeback
      - Ann: play JH
      - expect: {turn: Ann, direction: clockwise}
      - {Ann: play QS, refused: true}
      - Ann: play JS
      - Ann: play QS
      - Ann: play 3S
      - expect: {turn: Bo}
  - name: the loser starts the next round, even as dealer
    covers: [G53]
    options: {rounds: 2, hand_size: 3}
    players: [Ann, Bo]
    given: {turn: Bo, hand: {Ann: 3D 4D, Bo: 5H}, pile: 9H}
    steps:
      - Bo: play 5H
      - expect: {round: 2, dealer: Ann, turn: Ann}

  # Juggernaut
  - name: the dealer is the Juggernaut and is dealt fourteen
    covers: [G54, G55]
    with: [goono/juggernaut]
    options: {hand_size: 2}
    players: [Ann, Bo, Cy]
    stack: 2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H 5S 6C 6D 9H
    steps:
      - expect: {count: {Ann: 14, Bo: 2, Cy: 2, deck: 35}, top: 9H, turn: Bo}
  - name: a named Juggernaut with twenty-one goes last
    covers: [G54, G55]
    with: [goono/juggernaut]
    options: {hand_size: 4, juggernaut: Bo, juggernaut_cards: 21}
    players: [Ann, Bo, Cy, Di]
    steps:
      - expect: {count: {Ann: 4, Bo: 21, Cy: 4, Di: 4, deck: 20}, turn: Cy}
  - name: a reverse reaches the Juggernaut early, and only a unanimous table can hurry them
    covers: [G55, G56]
    with: [goono/juggernaut]
    players: [Ann, Bo, Cy]
    given: {turn: Bo, hand: {Ann: 5H 3C 4C 6D, Bo: JH 6S 4S, Cy: 8H 9C}, pile: 9H}
    steps:
      - {Cy: hurry, refused: true}
      - Bo: play JH
      - expect: {turn: Ann}
      - {Ann: hurry, refused: true}
      - Bo: hurry
      - expect: {asked: [Bo, Cy]}
      - Bo: yes
      - Cy: no
      - Ann: say one moment
      - Bo: hurry
      - Bo: yes
      - Cy: yes
      - {Ann: say one moment, refused: true}
      - {Ann: redeal, refused: true}
      - Ann: uno
      - Ann: play 5H
      - Ann: say there
      - Cy: say at last

  # Teams
  - name: partners sit opposite and win together
    covers: [G57, G58]
    with: [goono/teams]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Bo, hand: {Ann: 3C 4C, Bo: 5H, Cy: 8H 9C, Di: 3D 4D}, pile: 9H}
    steps:
      - Bo: play 5H
      - expect: {over: true, winners: [Bo, Di], score: {Ann: 0, Bo: 1, Cy: 0, Di: 1}}
  - name: one blind trade a turn
    covers: [G59]
    with: [goono/teams]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: 3C 4C 5C, Bo: 6S 4S 3S, Cy: 8H 9C 10C, Di: 3D 4D 5D}, pile: 9H}
    steps:
      - {Cy: trade 8H, refused: true}
      - {Ann: trade 8H, refused: true}
      - Ann: trade 3C
      - expect: {asked: [Cy], hidden: {Cy: 3C}}
      - {Cy: 3C, refused: true}
      - Cy: 8H
      - expect: {hand: {Ann: 8H 4C 5C, Cy: 3C 9C 10C}, turn: Ann, hidden: {Bo: 3C 8H}}
      - {Ann: trade 4C, refused: true}
      - Ann: play 8H
      - Bo: trade 6S
      - Di: 3D
  - name: a takeback does not reopen the trade, and both partners need three cards
    covers: [G59]
    with: [goono/teams]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: 5H 4C 5C 6C, Bo: 6H 4S 3S, Cy: 8H 9C 10C, Di: 3D 4D}, pile: 9H}
    steps:
      - Ann: play 5H
      - Ann: takeback
      - {Ann: trade 4C, refused: true}
      - Ann: play 5H
      - {Bo: trade 4S, refused: true}
  - name: a vague clue survives its challenge; a plain one costs two cards each and the trade
    covers: [G60]
    with: [goono/teams]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: 5H 4C 5C, Bo: 6H 4S, Cy: 8H 9C 10C, Di: 3D 4D}, pile: 9H, deck: 3S 5S 6S 8S}
    steps:
      - {Ann: tell Cy I hold the five of hearts, refused: true}
      - {Ann: show Cy, refused: true}
      - Ann: tell Bo hello
      - {Bo: challenge Ann, refused: true}
      - Ann: clue a low number card
      - Bo: challenge Ann
      - Bo: no
      - Di: no
      - expect: {count: {Ann: 3, Cy: 3}}
      - {Di: challenge Ann, refused: true}
      - Ann: clue a red card between four and six
      - {Cy: challenge Ann, refused: true}
      - Bo: challenge Ann
      - expect: {asked: [Bo, Di]}
      - Bo: yes
      - Di: yes
      - expect: {count: {Ann: 5, Cy: 5}, turn: Ann}
      - {Ann: trade 4C, refused: true}
  - name: a split vote bends the rule until the round ends
    covers: [G61]
    with: [goono/teams]
    options: {rounds: 2, hand_size: 3}
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: 5H, Bo: 6H 4S, Cy: 8H 9C, Di: 3D 4D}, pile: 9H}
    steps:
      - Cy: clue a high number card
      - Bo: challenge Cy
      - Bo: yes
      - Di: no
      - expect: {count: {Ann: 1, Cy: 2}}
      - Cy: show Ann
      - Bo: tell Di I hold the six of hearts
      - expect: {sees: {Ann: 8H 9C}}
      - Cy: clue the nine of clubs
      - {Bo: challenge Cy, refused: true}
      - Ann: play 5H
      - expect: {round: 2}
      - {Cy: show Ann, refused: true}

  # Extra cards
  - name: the Jacker is a wild six, and makes no royal flush
    covers: [G62, G34]
    with: [goono/extra-cards]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: AS KS QS JS, Bo: JOKER 6S, Cy: 9C 8H 3S}, pile: 9H, deck: JACKER 3C 3D 4D 5D 6D 4S 5S}
    steps:
      - Bo: accuse Ann
      - Bo: yes
      - Cy: yes
      - expect: {over: false}
      - Ann: play JACKER; clubs
      - {Bo: play JOKER, refused: true}
      - Bo: draw
      - expect: {count: {Bo: 8, deck: 38}, turn: Cy}
      - {Cy: play 8H, refused: true}
      - Cy: play 9C
  - name: YB alone is a wild two
    covers: [G63]
    with: [goono/extra-cards]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: YB 3C 4C, Bo: 5H 6S, Cy: 9C 8H 3S}, pile: 9H, deck: 3D 4D}
    steps:
      - Ann: play YB; spades
      - Bo: draw
      - expect: {count: {Bo: 4}, turn: Cy}
      - {Cy: play 8H, refused: true}
      - Cy: play 3S
  - name: YB must answer a pot of any size, and doubles it
    covers: [G63, G30]
    with: [goono/extra-cards]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: JACKER 3C 4C, Bo: YB 5H 6S, Cy: 9C 8H}, pile: 9H, deck: 2C 2D 2H 2S 3D 3H 3S 4D 4H 4S 5C 5D}
    steps:
      - Ann: play JACKER; clubs
      - {Bo: draw, refused: true}
      - Bo: play YB; hearts
      - Cy: draw
      - expect: {count: {Cy: 14}, turn: Ann}
