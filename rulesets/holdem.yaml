name: Texas Hold'em
text: >-
  No-limit poker. Make the best five from your own two cards and the five on the board. The big blind is
  {stakes}, and the small blind half that.
how_to_play: |
  You have two cards of your own, and five more come face up for everyone:
  three, then one, then one. There is betting before each, and after the last.

    check      stay in for nothing (or press Enter)
    call       match the highest bet
    raise 40   bet, or raise, to 40 in all; all-in bets everything
    fold       give up the hand

  The best five cards win the pot. From the top: straight flush, four of a
  kind, full house, flush, straight, three of a kind, two pair, pair, high
  card. The most chips after {hands} hands win.
extends: lib/poker
players: {min: 2, max: 10}
needs:
  - that: starting_chips > stakes
    refusal: The blinds would take a player's last chip. Set `starting_chips` above `stakes`.

zones:
  board: {seen_by: everyone, laid_out: row}

rules:
  hole-cards:
    text: Each player is dealt two cards.
    after: set_up
    do:
      - for_each: player in around(left_of(dealer))
        do:
          - {put: 2, from: deck, on: player.hand}
  blinds:
    text: The two after the dealer post the blinds. With two players, the dealer posts the small one.
    after: start_play
    do:
      - let: {small: dealer if count(players) == 2 else left_of(dealer)}
      - open_betting
      - say: "{small} posts the small blind, and {left_of(small)} the big blind of {least_bet}."
      - put_in: {player: small, amount: least_bet / 2}
      - put_in: {player: left_of(small), amount: least_bet}
      - set: {level: least_bet}
      - go_on: left_of(small)
  the-board:
    text: The flop of three cards, the turn and the river are each followed by betting. Then hands are shown.
    after: betting_over
    do:
      - while: count(players) > 1 and count(board) < 5
        do:
          - {put: 3 if count(board) == 0 else 1, from: deck, on: board}
          - {reveal: reversed(board), saying: The board is}
          - open_betting
          - if: any player in players where must_speak(player)
            then:
              - go_on: dealer
              - stop
      - showdown
  shared-cards:
    text: The board belongs to every hand.
    adjust: cards_of
    to: value + board
  judging-a-hand:
    text: The sensible bot likes high cards before the flop, and then what its own cards add to the board.
    adjust: confidence
    to: >-
      (35 if count(board) == 0 else 15) + (sum of height(card) for card in player.hand)
      + (25 if count(board) == 0 else 35) * (order(kind_of(cards_of(player))) - order(kind_of(board)))

examples:
  - name: the blinds go in, and the player after them speaks first
    players: [Ann, Bo, Cy]
    steps:
      - expect: {turn: Ann, that: Bo.bet == 5 and Cy.bet == 10 and pot == 15}
      - {Ann: check, refused: 10 to call}
      - {Ann: raise 15, refused: true}
      - Ann: call
      - Bo: call
      - Cy: check
      - expect: {turn: Bo, count: {board: 3}}
  - name: the last one in takes the pot unseen
    players: [Ann, Bo]
    given: {hand: {Ann: 2C 7D, Bo: AS AD}}
    options: {hands: 1}
    steps:
      - Ann: raise 30
      - Bo: fold
      - expect: {winners: [Ann], hidden: {Bo: 2C}, that: Ann.chips == 210}
  - name: a short stack wins only the main pot
    players: [Ann, Bo, Cy]
    options: {hands: 1}
    given: {hand: {Ann: AS AD, Bo: KS KD, Cy: QS QD}, deck: 2C 7H 9C 3H 4D, set: {Ann.chips: 50}}
    steps:
      - Ann: all-in
      - Bo: raise 120
      - Cy: call
      - Bo: check
      - Cy: check
      - Bo: check
      - Cy: check
      - Bo: check
      - Cy: check
      - expect: {that: Ann.chips == 150 and Bo.chips == 220 and Cy.chips == 80}
  - name: with everyone all in, the board is dealt out
    players: [Ann, Bo]
    given: {hand: {Ann: AS AD, Bo: KS KD}, deck: 2C 7H 9C 3H 4D}
    steps:
      - Ann: all-in
      - Bo: call
      - expect: {winners: [Ann], count: {board: 5}}
  - name: a short all-in does not let a raiser raise again
    players: [Ann, Bo, Cy]
    given: {hand: {Ann: AS AD, Bo: KS KD, Cy: QS QD}, set: {Bo.chips: 45}}
    steps:
      - Ann: raise 40
      - Bo: all-in
      - Cy: call
      - {Ann: raise 100, refused: cannot raise}
  - name: a straight on the board splits the pot, and the odd chip goes left of the dealer
    players: [Ann, Bo, Cy]
    options: {hands: 1}
    given: {hand: {Ann: 2S 2D, Bo: 3S 3D, Cy: 4S 4D}, board: 10C JH QC KH AD}
    steps:
      - Ann: call
      - Bo: fold
      - Cy: check
      - expect: {that: Ann.chips == 202 and Cy.chips == 203}
  - name: among more than seven cards, two suits make no straight flush
    players: [Ann, Bo]
    given: {hand: {Ann: 2C 3C 4C 9C KC 5D 6D 8D JD QD, Bo: AS 3S 4S 9S KS}}
    steps:
      - expect: {that: strength(Ann.hand) < strength(Bo.hand)}
