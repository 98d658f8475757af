name: Cribbage
text: >-
  Everyone keeps four cards and gives the rest to the dealer's crib, and a starter is cut. Cards are then
  played in turn up to a count of 31, scoring for fifteens, pairs and runs as they fall. Last, each hand and
  the crib is counted with the starter. The first to {target} wins at once. Four play as partners.
how_to_play: |
  Keep four cards, and give the rest to the crib, which the dealer scores.
  Aces count 1, and Jacks, Queens and Kings 10.

  `play 5H` adds a card to the count, up to 31. "Go" is said for you.
    a count of 15 or 31    2      two, three or four of a kind    2, 6, 12
    the last card          1      a run of three or more          1 a card

  Then each hand is counted for you, with the starter as its fifth card.
    each 15                2      each run                        1 a card
    each pair              2      a flush                         4 or 5
    the Jack of the starter's suit    1

  A Jack as the starter gives the dealer 2. The first to {target} wins at once.
extends: lib/melds
players: {min: 2, max: 4}
set: {target: 121}

cards:
  - {rank: [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K], suit: [clubs, diamonds, hearts, spades]}

zones:
  cut: {shown: Starter, laid_out: row, seen_by: everyone}
  crib: {laid_out: stack}
  pile: {shown: In play, laid_out: row, seen_by: everyone}
  spent: {shown: Played, laid_out: row, seen_by: everyone}

variables:
  played: {type: cards, per: player, text: The cards that a player will count in the show.}
  said_go: {type: yes/no, per: player, text: Whether a player has said go in this count.}

values:
  tally: {shown: Count, text: What the cards in play add up to., is: total(pile)}
  can_lay:
    text: Whether the player may play this card now.
    takes: [player, card]
    is: tally + points(card) <= 31
    refusal: "{card} would take the count past 31."
  can_play: {takes: [player], is: "any card in player.hand where can_lay(player, card)"}
  fifteens: {takes: [cards], is: "2 * (count group in groups(cards, 2, 5) where total(group) == 15)"}
  pairs:
    text: Two points for each pair.
    takes: [cards]
    is: sum of count(alike) * (count(alike) - 1) for alike in (grouped card in cards by card.rank)
  runs:
    text: A point a card for each of the longest runs.
    takes: [cards]
    is: sum of count(run) for run in (each highest run in valid_groups(cards, in_sequence) by count(run))
  flush:
    text: A point a card for a hand of one suit. The crib needs the starter to match as well.
    takes: {cards: cards, starter: card, is_crib: yes/no}
    is: >-
      0 if count(cards) < 4 or not one_suit(cards)
      else count(cards + starter) if one_suit(cards + starter) else 0 if is_crib else count(cards)
  nob:
    text: A point for the Jack of the starter's suit.
    takes: {cards: cards, starter: card}
    is: count card in cards where card.rank == J and card.suit == starter.suit
  hand_points:
    text: What a hand scores in the show.
    takes: {cards: cards, starter: card, is_crib: {type: yes/no, default: no}}
    is: >-
      fifteens(cards + starter) + pairs(cards + starter) + runs(cards + starter)
      + flush(cards, starter, is_crib) + nob(cards, starter)
  pairs_made:
    text: What the newest of these cards in play scores for those of its rank just before it.
    takes: [cards]
    is: highest of n * (n - 1) for n in range(2, count(cards)) where one_rank(first_few(cards, n))
  run_made:
    text: The longest run that the newest of these cards in play ends, in any order.
    takes: [cards]
    is: highest n in range(3, count(cards)) where in_sequence(first_few(cards, n))
  appeal:
    text: How much a bot likes a play. It takes points, leaves no count of 5 or 21, and keeps its low cards.
    takes: [card]
    # A point pegged outweighs any card's own value, which is at most 10.
    is: >-
      10 * (pairs_made(card + pile) + run_made(card + pile) + (2 if tally + points(card) in [15, 31] else 0))
      - (10 if tally + points(card) in [5, 21] else 0) + points(card)

actions:
  fill_crib:
    text: Everyone keeps four cards and gives the rest to the crib. The deck makes it up to four.
    do:
      - ask: each player in players where count(player.hand) > 4
        question: What do you give to the crib, which {dealer} scores?
        for: card
        count: count(asked.hand) - 4
        secret: yes
        as: given
        prefer_together: >-
          hand_points(asked.hand - choices, none)
          + hand_points(choices, none) * (1 if dealer in side(asked) else -1)
        do:
          - {put: given, from: asked.hand, on: crib}
      - {put: 4 - count(crib), from: deck, on: crib}
  cut_starter:
    text: The starter is turned up. A Jack gives the dealer two.
    do:
      - {put: 1, from: deck, on: cut}
      - say: The starter is {cut}.
      - {if: first(cut).rank == J, award: {player: dealer, amount: 2, cause: "'his heels'"}}
  peg:
    text: A player plays a card, and scores what it makes.
    takes: [player, card]
    do:
      - play_card: {place: pile}
      - add: {player.played: card}
      - {if: tally == 15, award: {amount: 2, cause: "'fifteen'"}}
      - {if: pairs_made(pile) == 2, award: {amount: 2, cause: "'a pair'"}}
      - {if: pairs_made(pile) > 2, award: {amount: pairs_made(pile), cause: "'pairs'"}}
      - {if: run_made(pile) > 0, award: {amount: run_made(pile), cause: "'a run'"}}
      - {if: tally == 31, award: {amount: 2, cause: "'thirty-one'"}}
  play_on:
    text: The turn goes to the next who can play. When nobody can, the count starts again.
    takes: [player]
    do:
      - for_each: next in others(player) + player
        do:
          - if: can_play(next)
            then:
              - turn: next
              - stop
          - if: tally < 31 and count(next.hand) > 0 and not next.said_go
            then:
              - say: "{next} says go."
              - set: {next.said_go: yes}
      - {if: tally < 31, award: {amount: 1, cause: "'the last card'"}}
      - {put: reversed(pile), from: pile, on: spent}
      - for_each: next in players
        do:
          - set: {next.said_go: no}
      - let: {leader: first next in others(player) + player where count(next.hand) > 0}
      - if: leader == none
        then: [the_show, finish_round]
      - turn: leader
  the_show:
    text: Each hand is counted, from the dealer's left, and then the crib.
    do:
      - for_each: player in around(left_of(dealer))
        do:
          - show_hand: {cards: player.played}
      - show_hand: {player: dealer, cards: crib, is_crib: yes}
  show_hand:
    text: A player counts their hand, or the crib.
    takes: {player: player, cards: cards, is_crib: {type: yes/no, default: no}}
    do:
      - let: {amount: "hand_points(cards, first(cut), is_crib)"}
      - let: {cause: "'the crib' if is_crib else 'the hand'"}
      - {reveal: sorted card in cards by height(card), saying: "{player} counts {cause}, with {cut}:"}
      - if: amount == 0
        then:
          - say: "{player} has nothing."
        else:
          - say: >-
              Fifteens {fifteens(cards + cut)}, pairs {pairs(cards + cut)}, runs {runs(cards + cut)},
              flush {flush(cards, first(cut), is_crib)}, his nob {nob(cards, first(cut))}.
      - record: {points_shown: amount}
      - award

moves:
  play:
    text: Add a card to the count.
    takes:
      card: {type: card, where: "can_lay(player, card)"}
    prefer: appeal(card)
    do: [peg, play_on]

rules:
  hand-sizes:
    text: Two players get six cards each, and more get five.
    adjust: cards_dealt
    to: 6 if count(seats) == 2 else 5
  partners:
    text: Four play as partners.
    allow: partners
    if: count(seats) == 4
  crib-and-starter:
    text: After the deal the crib is filled, and the starter is cut.
    after: deal
    do: [fill_crib, cut_starter]
  counting-out:
    text: Whoever reaches {target} wins at once.
    whenever: player.score >= target
    do:
      - {end_match: side(player), because: target reached}

examples:
  - name: the best hand is 29, and the crib has no flush of four
    players: [Ann, Bo]
    given: {hand: {Ann: 5C 5D 5H JS, Bo: 2H 4H 8H QH}, cut: 5S}
    steps:
      - expect: {that: "hand_points(Ann.hand, first(cut)) == 29"}
      - expect: {that: "hand_points(Bo.hand, first(cut)) == 8"}
      - expect: {that: "hand_points(Bo.hand, first(cut), yes) == 4"}

  - name: both give two cards to the crib in secret, and a Jack gives the dealer two
    players: [Ann, Bo]
    stack: AC 2C 3C 4C 5C 6C AD 2D 3D 4D 5D 6D JS
    steps:
      - {Bo: AC, refused: true}
      - Bo: AC 2C
      - Ann: AD 2D
      - expect: {count: {crib: 4}, hidden: {Ann: AC 2C}, cut: JS, score: {Ann: 2}, turn: Bo}

  - name: a fifteen, a run in any order, a go and a pair
    players: [Ann, Bo]
    given: {hand: {Bo: 7C 6D KS 2H, Ann: 8D 9C KH QD}, cut: AS}
    steps:
      - Bo: play 7C
      - Ann: play 8D
      - Bo: play 6D
      - expect: {score: {Ann: 2, Bo: 3}}
      - Ann: play 9C
      - expect: {score: {Ann: 7}, turn: Bo, count: {pile: 0}}
      - Bo: play KS
      - Ann: play KH
      - Bo: play 2H
      - expect: {score: {Ann: 9, Bo: 4}, turn: Ann}

  - name: thirty-one scores two and no more
    players: [Ann, Bo]
    given: {hand: {Bo: KC AD 3S, Ann: QD 9C}, pile: 10S, cut: 2S}
    steps:
      - Bo: play KC
      - Ann: play QD
      - {Bo: play 3S, refused: past 31}
      - Bo: play AD
      - expect: {score: {Bo: 2}, turn: Ann}

  - name: the dealer's opponent counts first, and may count out
    players: [Ann, Bo]
    given: {hand: {Bo: KC, Ann: QD}, cut: 5S, crib: 5C 5D 5H JS, set: {score: {Ann: 119, Bo: 119}}}
    steps:
      - Bo: play KC
      - Ann: play QD
      - expect: {over: true, winners: [Bo], score: {Ann: 120, Bo: 121}}

  - name: partners score together
    players: [Ann, Bo, Cy, Di]
    given: {hand: {Bo: KC 2C, Cy: 5D 2D, Di: 3H 2H, Ann: 4S 2S}, cut: 9S}
    steps:
      - Bo: play KC
      - Cy: play 5D
      - expect: {score: {Ann: 2, Bo: 0, Cy: 2, Di: 0}}
