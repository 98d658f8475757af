name: Old Maid
text: >-
  Do not be left with the odd Queen. One is taken out, the rest are dealt, and pairs of a rank are thrown
  away. In turn, take a card unseen from the player on your right, and throw away any pair that it makes.
  A player with no cards is safe. Whoever is left is the Old Maid, and everyone else wins.
how_to_play: |
  Do not be left with the odd Queen. Your pairs are thrown away for you,
  and with no cards you are safe.

    take 3   take the third card of the player on your right, unseen
    Enter    take any one
family: Children's games
extends: lib/standard-pack
players: {min: 2, max: 8}
without: [direction, deck, score, rounds]

options:
  odd_rank: {type: rank, default: Q, text: The rank of which one card is taken out.}

zones:
  pairs: {seen_by: everyone, laid_out: stack, text: "The pairs thrown away, and the card that was taken out."}

actions:
  throw_pairs:
    text: A player throws their pairs away, and mixes the rest so that no place gives a card away.
    takes: [player]
    do:
      - for_each: alike in grouped card in player.hand by card.rank
        do:
          - let: {paired: "first_few(alike, count(alike) - count(alike) % 2)"}
          - {put: paired, from: player.hand, on: pairs}
          - {if: count(paired) > 0, say: "{player} throws away {paired}."}
      - shuffle: player.hand
  see_who_is_safe:
    text: Those with no cards leave. The last one left is the Old Maid.
    do:
      - for_each: player in players where count(player.hand) == 0
        do:
          - {leave: player, for: round}
      - if: count(players) == 1
        then:
          - {reveal: first(players).hand, saying: "{players} is the Old Maid, left with"}
          - {end_match: in_match - players, because: one left}

moves:
  take:
    text: Take a card from the player on your right, by its place.
    typed: [take, draw, pick]
    takes:
      card: {type: card, from: right_of(player).hand, by: position}
    obvious: yes
    do:
      - {put: card, from: right_of(player).hand, on: player.hand}
      - {reveal: card, to: player, saying: You took}
      - {reveal: card, to: right_of(player), saying: You lost}
      - throw_pairs
      - see_who_is_safe
      - turn: next_after(player)

rules:
  deal:
    text: One {odd_rank} is taken out, and the rest of the pack is dealt.
    after: set_up
    do:
      - {put: first card in deck where card.rank == odd_rank and card.suit == clubs, from: deck, on: pairs}
      - deal_all
  first-pairs:
    text: Everyone throws away the pairs that they were dealt.
    after: start_play
    do:
      - for_each: player in players
        do: [throw_pairs]
      - see_who_is_safe
  fewest-cards-lead:
    text: Whoever holds the fewest cards is ahead.
    adjust: standing
    to: 0 - count(player.hand)

examples:
  - name: pairs are thrown away at once, and one of three is kept
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 5H 5S 5C 9H 9D, Bo: 5D QH}, rest: out}
    steps:
      - expect: {count: {Ann: 1, Bo: 2, pairs: 4}}
  - name: a card is taken by its place, and only the two players know it
    players: [Ann, Bo, Cy]
    given: {turn: Bo, hand: {Ann: QH, Bo: 5D 7D, Cy: 5C 7C}, rest: out}
    steps:
      - {Bo: take QH, refused: true}
      - {Bo: take 2, refused: true}
      - Bo: take 1
      - expect: {hand: {Bo: 5D 7D QH}, hidden: {Cy: QH}, turn: Cy, that: Ann not in players}
  - name: whoever is left with the Queen loses
    players: [Ann, Bo, Cy]
    given: {turn: Bo, hand: {Ann: 5H, Bo: 5D, Cy: QS}, rest: out}
    steps:
      - Bo: take 1
      - expect: {over: true, winners: [Ann, Bo]}
  - name: a whole game leaves one card
    players: [Ann, Bo, Cy]
    steps:
      - finish: random
      - expect: {over: true, count: {pairs: 51}}
