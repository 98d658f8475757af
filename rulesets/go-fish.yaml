name: Go Fish
text: >-
  Ask the others for cards, and collect books: four of a rank. Two or three players get seven cards each,
  and more get five. On your turn, ask another player for a rank that you hold. If they have any, they hand
  them all over and you ask again. If not, go fish: draw a card, and ask again only if it is the rank you
  asked for. An empty hand draws a card while the deck lasts. When every book is down, the most books win.
how_to_play: |
  Collect books, which are four of a rank. The most books win.

    ask Bo 7    ask a player for a rank that you hold

  If they have any, they hand them all over and you ask again. If not, you go
  fish: you draw a card, and ask again only if it is the rank that you asked
  for.
family: Children's games
without: [direction, rounds]
extends: lib/standard-pack
players: {min: 2, max: 6}

zones:
  books: {per: player, seen_by: everyone}

variables:
  known_to_hold:
    text: The ranks that the table has heard this player ask for, and that they still hold.
    type: list of rank
    per: player
  known_to_lack:
    text: The ranks that the table knows this player to be without, since they last drew.
    type: list of rank
    per: player

values:
  deal_size:
    text: How many cards each player is dealt.
    is: 7 if count(players) <= 3 else 5
  of_rank:
    text: The player's cards of this rank.
    takes: [player, rank]
    is: each card in player.hand where card.rank == rank
  may_ask_for:
    text: Whether the player may ask for this rank.
    takes: [player, rank]
    is: count(of_rank(player, rank)) > 0
    refusal: You may only ask for a rank that you hold.
  has_cards:
    text: Whether the player has any cards in hand.
    takes: [player]
    is: count(player.hand) > 0
    refusal: "{player} has no cards."
  promise:
    text: How likely the table thinks this player is to hold this rank.
    takes: [player, rank]
    is: >-
      10 if rank in player.known_to_hold else -10 if rank in player.known_to_lack else 0

actions:
  fish:
    text: The player draws a card.
    takes: [player]
    do:
      - {put: 1, from: deck, on: player.hand}
      - set: {player.known_to_lack: []}
  lay_books:
    text: The player lays down each book that they hold, for a point.
    takes: [player]
    do:
      - for_each: rank in every(rank) where count(of_rank(player, rank)) >= 4
        do:
          - repeat: count(of_rank(player, rank)) / 4
            do:
              - {put: "first_few(of_rank(player, rank), 4)", from: player.hand, on: player.books}
              - add: {player.score: 1}
              - say: "{player} lays down a book of {rank}s."
          - set: {player.known_to_hold: player.known_to_hold - rank}
  carry_on:
    text: Empty hands draw, and the turn goes to the first player from this one on who has cards.
    takes: [player]
    do:
      - for_each: other in around(turn) where not has_cards(other)
        do:
          - {if: count(deck) > 0, say: "{other} has no cards, and draws one."}
          - fish: other
      - if: any other in players where has_cards(other)
        then:
          - turn: first other in around(player) where has_cards(other)
        else:
          - {end_match: each highest other in players by other.score, because: every book is down}

moves:
  ask:
    text: Ask another player for all their cards of a rank that you hold.
    takes:
      target: {type: player, where: has_cards(target)}
      rank: {type: rank, where: "may_ask_for(player, rank)"}
    prefer: promise(target, rank) + count(of_rank(player, rank))
    do:
      - let: {found: "of_rank(target, rank)"}
      - let: {lucky: count(found) == 0 and first(deck).rank == rank}
      - set:
          player.known_to_hold: distinct(player.known_to_hold + [rank])
          target.known_to_hold: target.known_to_hold - [rank]
          target.known_to_lack: distinct(target.known_to_lack + [rank])
      - if: count(found) > 0
        then:
          - {put: found, from: target.hand, on: player.hand}
          - say: "{target} hands over {plural(count(found), 'card')}."
        else:
          - say: "{target}: Go fish!"
          - {if: count(deck) == 0, say: The deck is empty.}
          - {if: lucky, reveal: first(deck), saying: "{player} fishes up the very rank:"}
          - {if: count(deck) > 0 and not lucky, reveal: first(deck), to: player, saying: You drew}
          - fish: player
      - lay_books: player
      - carry_on: player if count(found) > 0 or lucky else next_after(player)

rules:
  deal:
    text: Seven cards each for two or three players, and five each for more.
    after: set_up
    do:
      - repeat: deal_size
        do:
          - for_each: player in around(turn)
            do:
              - fish: player
  books-in-the-deal:
    text: A book that was dealt is laid down at once.
    after: start_play
    do:
      - for_each: player in around(turn)
        do:
          - lay_books: player
      - carry_on: turn

examples:
  - name: three players get seven cards each
    players: [Ann, Bo, Cy]
    steps:
      - expect: {count: {Ann: 7, Bo: 7, Cy: 7, deck: 31}, turn: Bo}

  - name: four players get five cards each
    players: [Ann, Bo, Cy, Di]
    steps:
      - expect: {count: {Ann: 5, Di: 5, deck: 32}}

  - name: a player hands over every card of the rank, and the asker goes again
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 7H 2C, Bo: 7S 7D KC, Cy: 3C 4C}}
    steps:
      - {Ann: ask Bo K, refused: a rank that you hold}
      - {Ann: ask Ann 7, refused: true}
      - {Bo: ask Ann 7, refused: true}
      - Ann: ask Bo 7
      - expect: {hand: {Ann: 7H 7S 7D 2C, Bo: KC}, turn: Ann, hidden: {Cy: 7H 7S 7D}}

  - name: going fishing ends the turn, unless it brings the rank asked for
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 7H 2C, Bo: KC 3C}, deck: 7S 9D}
    steps:
      - Ann: ask Bo 7
      - expect: {hand: {Ann: 7H 7S 2C}, turn: Ann, sees: {Bo: 7S}}
      - Ann: ask Bo 2
      - expect: {hand: {Ann: 7H 7S 2C 9D}, turn: Bo, hidden: {Bo: 9D}}

  - name: a book goes down for a point, and empty hands draw
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 7H 7S 7D, Bo: 7C}, deck: 2C 3C}
    steps:
      - Ann: ask Bo 7
      - expect: {score: {Ann: 1, Bo: 0}, hand: {Ann: 2C, Bo: 3C}, turn: Ann}

  - name: a book that was dealt goes down at once
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 2C, Bo: 7H 7S 7D 7C 3C}}
    steps:
      - expect: {score: {Bo: 1}, hand: {Bo: 3C}, turn: Ann}

  - name: with the deck gone an empty hand is passed over, and the most books win
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 7H 7S 7D, Bo: 7C 2C 3C 3D, Cy: 2D 2H 2S 3H 3S}, rest: out}
    steps:
      - Ann: ask Bo 7
      - {Bo: ask Ann 2, refused: Ann has no cards}
      - Bo: ask Cy 2
      - Bo: ask Cy 3
      - expect: {over: true, winners: [Bo], score: {Ann: 1, Bo: 2, Cy: 0}}
