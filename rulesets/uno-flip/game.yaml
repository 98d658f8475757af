name: UNO Flip
text: >-
  UNO with two-sided cards. A flip turns over the pile, the deck and every hand, and the dark side is harsher.
  A wild draw card may be laid only with no card of the colour in force, so there is no challenge.
how_to_play: |
  Be the first with no cards. You then score the others' hands, and {target}
  wins. The light side is R, Y, G and B. The dark side is K (pink), T (teal),
  O (orange) and P (purple).

    play R5    lay a card that matches by colour or face, or a wild
    draw       take one card instead; then play that card, or type pass
    uno        call it when you are down to one card: play R5; uno
    catch Bo   make Bo draw for not calling

    F  flips every card over      +1, +5, W+2  make the next player draw
    S  skips the next player      WC           makes them draw until they get
    E  skips everyone                          the colour that you name
    R  reverses play
extends: [lib/uno-match, uno-flip/pack]
players: {min: 2, max: 10}

values:
  colours: {type: suits, is: "[pink, teal, orange, purple] if dark else [red, yellow, green, blue]"}

actions:
  flip:
    text: Turns over the pile, the deck and every hand. The card that comes to the top has no effect.
    takes: [player]
    do:
      - {put: pile, from: pile, on: pile}
      - {put: deck, from: deck, on: deck}
      - set: {dark: not dark, named_suit: none}
      - say: 'Everything flips to the {"dark" if dark else "light"} side. The top card is {top}.'
      - {if: wild(top), name_suit: player}

rules:
  wild-cards:
    text: A wild goes on anything, and its player names a colour.
    allow: wild
    if: card.suit == none
  colours-of-this-side:
    text: A wild names one of the four colours of the side that is up.
    instead_of: name_suit
    do:
      - ask: player
        question: Which colour?
        from: colours
        prefer: count card in player.hand where card.suit == choice
      - set: {named_suit: answer}
  numbers-are-in-sequence:
    text: Only the numbers follow one another.
    forbid: in_sequence
    if: card.rank > 9
  skip-cards:
    text: A skip passes over the next player, and a skip everyone over all the others.
    adjust: skips
    if: card.rank in [skip, "skip everyone"]
    to: 1 if card.rank == skip else count(players) - 1
  reverse-cards:
    text: A reverse turns the direction of play.
    allow: reverses
    if: card.rank == reverse
  draw-cards:
    text: A draw one, a wild draw two and a draw five cost the next player that many cards, and their turn.
    adjust: plus
    if: card.rank in ["+1", "W+2", "+5"]
    to: 1 if card.rank == "+1" else 2 if card.rank == "W+2" else 5
  wild-draw-colour:
    text: After a wild draw colour, the next player draws until they get the colour named, and is skipped.
    after: effect
    if: card.rank == WC
    do:
      - let: {victim: next_after(player)}
      - if: all card in deck where card.suit != named_suit
        then: [refill]
      - let: {wanted: first card in deck where card.suit == named_suit}
      - let: {due: "count(deck) if wanted == none else place_in(deck, wanted)"}
      - take: {count: due, player: victim, cause: player}
      - skip
  last-resort:
    text: A wild draw two or wild draw colour may be laid only if you hold no card of the colour in force.
    forbid: matches
    if: card.rank in ["W+2", WC] and holds_the_colour(player)
  flip-cards:
    text: A flip turns everything over, once the play is done. Two flips turn it back.
    after: resolve
    if: (count card in cards where card.rank == flip) % 2 == 1
    do: [flip]
  flips-are-special:
    text: A flip is no plain card.
    allow: special
    if: card.rank == flip
  number-first:
    text: The pile starts with a number.
    forbid: can_start_pile
    if: card.rank > 9
  card-points:
    text: >-
      Numbers count their face value, draw one 10, skip everyone 30, other coloured cards 20, a wild 40,
      a wild draw two 50 and a wild draw colour 60.
    adjust: points
    if: card.rank > 9
    to: >-
      10 if card.rank == "+1" else 30 if card.rank == "skip everyone" else 20 if card.suit != none
      else 40 if card.rank == W else 50 if card.rank == "W+2" else 60

examples:
  - name: a flip turns the pile over, and every card is then its other side
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: RF G1 G2, Bo: B3 B4}, pile: R9}
    steps:
      - Ann: play RF
      - expect: {turn: Bo, that: dark and top.suit in colours and last(pile).suit in colours}
      - {Bo: play B3, refused: true}
  - name: a wild draw two waits until you lack the colour
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: W+2 R1 G2, Bo: B3 B4}, pile: R9}
    steps:
      - {Ann: play W+2, refused: no card of the colour}
  - name: a draw one costs a card and the turn
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R+1 G1 G2, Bo: B3 B4, Cy: Y1 Y2}, pile: R9}
    steps:
      - Ann: play R+1
      - expect: {turn: Cy, count: {Bo: 3}}
