# Rules in combination, kind by kind. tests/rulesets/rules holds the house rules that a user might write.
ruleset: uno
examples:
  # A restriction binds every card of a play
  - name: a barred card cannot ride on another or jump in
    with: [same-rank-sets, jump-in, ../rules/no-green.yaml]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: B9 B5 G5 R5 Y1, Bo: B3 B4, Cy: G9 Y2}, pile: G9}
    steps:
      - {Cy: jump G9, refused: No green}
      - Ann: play B9
      - Bo: draw; pass
      - Cy: draw; pass
      - {Ann: play B5 G5 R5, refused: No green}
      - Ann: play B5 R5
  - name: a barred card is not one of seven
    ruleset: bingo
    with: [../rules/no-green.yaml]
    options: {plain_first_card: no}
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: G1 G2 G3 G4 G5 G6 G8 Y1, Bo: B3 B4}, pile: G9}
    steps:
      - {Ann: play G1 G2 G3 G4 G5 G6 G8, refused: true}
  - name: a first play in Bingo is plain all through
    ruleset: bingo
    with: [runs]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R5 R6 R7 Y1, Bo: B3 B4}, pile: R9}
    steps:
      - {Ann: play R5 R6 R7, refused: first card}
      - Ann: play R5 R6
  - name: the twin of the drawn card does not go with it
    with: [same-rank-sets]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R5 B1, Bo: B3 B4}, pile: R9, deck: R5}
    steps:
      - Ann: draw
      - {Ann: play R5 R5, refused: only the card that you drew}
      - Ann: play R5
  - name: a pot that only a barred card would meet may be drawn
    ruleset: goono
    with: [../rules/no-black-kings.yaml]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: JOKER 3C 4C, Bo: KH KS 5D}, pile: 9H}
    steps:
      - Ann: play JOKER; clubs
      - {Bo: play KH KS, refused: black King}
      - Bo: draw
  - name: a special card anywhere in the last play spoils the finish
    ruleset: goono
    with: [runs, no-special-finish]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: JH 10H, Bo: 5D 6D}, pile: 9H}
    steps:
      - Ann: play JH 10H
      - expect: {over: false, count: {Ann: 5}}
  - name: a ban on what a card lies on, or on going out, binds every card, and leaves a draw
    ruleset: goono
    with: [../rules/fussy.yaml]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 3H 3S 3C 5H, Bo: 4S 4C}, pile: 9H, deck: 6S}
    steps:
      - {Ann: play 3H 3C 3S, refused: club on a heart}
      - Ann: play 3H 3S
      - {Bo: play 4S 4C, refused: go out on a 4}
      - Bo: play 4S
      - Ann: draw; play 6S
      - Bo: draw

  # An effect never lands on a player who has left
  - name: nothing lands on a player whom a rule has just put out
    with: [../rules/nines-evict.yaml]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R9 G1 G2, Bo: B3 B4, Cy: Y1 Y2}, pile: R5}
    steps:
      - Ann: play R9
      - expect: {turn: Cy, hand: {Ann: G1 G2}, count: {Bo: 0}, that: Bo.turns_to_miss == 0}

  # A round that nobody can move on ends
  - name: with nothing to draw and nothing to play, the next round is dealt
    covers: [U8]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: G1 G2, Bo: B3 B4}, pile: R9, rest: out}
    steps:
      - Ann: draw
      - expect: {round: 2, score: {Ann: 0, Bo: 0}}
  - name: it goes on while anyone can play
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: G1 G2, Bo: B3 R4}, pile: R9, rest: out}
    steps:
      - Ann: draw; pass
      - expect: {round: 1, turn: Bo}

  # A player whose hand a rule has emptied goes out
  - name: giving away a last card wins
    options: {target: 1}
    with: [../rules/gifts.yaml]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R9 G1, Bo: B3 B4, Cy: Y1 Y2}, pile: R5}
    steps:
      - Ann: play R9
      - expect: {winners: [Ann]}
  - name: out of turn it takes a place, and the turn stays where it is
    with: [../rules/gifts.yaml, play-for-places]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: R9 G1, Bo: B3 B4, Cy: Y1 Y2, Di: Y3 Y4}, pile: R5}
    steps:
      - Ann: play R9
      - expect: {turn: Bo, that: "places == [Ann]"}
  - name: with countdown it drops a level
    with: [../rules/gifts.yaml, countdown]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R9 G1, Bo: B3 B4}, pile: R5}
    steps:
      - Ann: play R9
      - expect: {round: 1, count: {Ann: 7}}

  # Packs
  - name: with two packs, eight of a rank are two books
    ruleset: go-fish
    options: {packs: 2}
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 2C 2D 2H 2S 2C 2D 2H 2S 9C, Bo: 7D}}
    steps:
      - expect: {score: {Ann: 2}, hand: {Ann: 9C}}
  - name: with two packs, five of a rank may be claimed, and `bs` calls it
    ruleset: cheat
    options: {packs: 2}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: AC AD AH AS AC 2C, Bo: 3C, Cy: 4C}}
    steps:
      - Ann: play AC AD AH AS AC
      - Bo: bs
      - expect: {count: {Bo: 6}}
  - name: an 8 that comes round again calls no second vote
    ruleset: crazy-eights
    with: [pointing-vote]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 8H 2D, Bo: 3C 4D 5D}, pile: 9H, deck: KS QS, rest: out}
    steps:
      - Ann: play 8H; clubs
      - Bo: play 3C
      - Ann: draw; play 8H; clubs
      - expect: {that: "count(Bo.hand) == 3"}

  # The end of a round skips no check
  - name: a player who reaches the limit as the cards run out is still put out
    ruleset: goono
    with: [{mercy: {limit: 4}}]
    options: {rounds: 2, hand_size: 3}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 3C 4C 5C, Bo: 5D 6D, Cy: 6C 8C}, pile: 9H, deck: 3S, rest: out}
    steps:
      - Ann: draw
      - expect: {round: 2, that: Ann not in in_match}
  - name: one who is put out by the last card shares no win
    ruleset: bingo
    with: [{mercy: {limit: 3}}]
    options: {plain_first_card: no}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R+2, Bo: B1, Cy: Y1 Y2}, pile: R9}
    steps:
      - Ann: play R+2
      - expect: {winners: [Ann], that: Bo not in in_match}

  # Talk and calls during a question
  - name: a wild draw four that leaves one card can be caught until it is answered
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: W+4 G2, Bo: B3 B4, Cy: Y1 Y2}, pile: R9}
    steps:
      - Ann: play W+4; green
      - Cy: catch Ann
      - expect: {asked: [Bo], count: {Ann: 3}}
  - name: unless it was called, before the play or after
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: W+4 G2, Bo: B3 B4, Cy: W+4 Y2}, pile: R9}
    steps:
      - Ann: play W+4; green; uno
      - {Cy: catch Ann, refused: safe}
      - Bo: accept
      - Cy: uno; play W+4; red
      - {Bo: catch Cy, refused: safe}
  - name: in a vote of Goono's, one who owes no answer may call, anyone may talk, and nobody may catch
    ruleset: goono
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 3C 4C, Bo: 5D, Cy: 6C}, pile: 9H}
    steps:
      - Ann: accuse Bo
      - {Bo: catch Cy, refused: true}
      - {Cy: uno, refused: true}
      - Bo: uno
      - Cy: tell Ann let it go
      - Ann: no
      - Cy: no
      - {Ann: catch Bo, refused: safe}

  # Other ways of typing a move
  - name: a rule that bans or removes a move binds every form of it
    ruleset: goono
    with: [../rules/no-peeking.yaml]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 7H 7S 3C 4C, Bo: 5D 6D}, pile: 9H}
    steps:
      - Ann: play 7H 7S
      - {Ann: look Bo Bo, refused: Nobody may look}
      - Ann: propose fives-skip; yes
      - Bo: yes
      - {Ann: amend fives-skip, refused: true}
