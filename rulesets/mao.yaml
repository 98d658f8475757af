name: Mao
text: >-
  Match the top card by suit or rank, and be the first with none. Each round's winner adds a rule that the
  others are not shown. They see only its effects, and are fined for breaking it.
how_to_play: |
  Be the first with no cards. Aces skip, 8s reverse, a 7 costs the next player
  2 cards and a Jack is wild. Every other rule is for you to find out.

    play 5H    any card may be tried. A wrong one comes back, with a fine
    draw       take a card instead, which ends your turn

  Win a round, and you add a secret rule as a sentence, such as
  `you cant play a red card on a 9`. Talking costs a card.
extends: [lib/shedding, lib/standard-pack, lib/talk]
players: {min: 2, max: 7}
set: {hand_size: 5}
# A refusal is free, and would give a secret rule away. So these moves take anything, and judge it afterwards.
remove: [move play, move draw, no-needless-draw]

options:
  rounds: {type: number, default: 5, min: 1, max: 20, text: Rounds in a match.}

values:
  looks_right:
    text: Whether a card would go on the pile if there were no secret rules.
    takes: [card]
    is: >-
      card.printed.rank in [J, top.printed.rank]
      or card.printed.suit == (top.printed.suit if named_suit == none else named_suit)
  is_right:
    text: Whether all the rules, secret or not, let these cards be laid.
    takes: [player, cards]
    is: >-
      can_lay(player, first(cards)) and (pot == 0 or answers(player, cards)) and may_part_with(player, cards)
      and (all n in range(2, count(cards)) where may_join(player, first_few(cards, n - 1), item(cards, n)))
  may_join:
    text: Whether a card may be laid together with these, on top of them.
    takes: [player, cards, card]
    is: joins(player, cards, card) and may_follow(player, cards, card)
  has_a_likely_card:
    text: Whether a player holds a card that looks right, and owes nothing.
    takes: [player]
    is: pot == 0 and (any card in player.hand where looks_right(card))

actions:
  fine:
    text: A player has broken a rule, and draws a card. If there is none, and nobody can play, the round ends.
    takes: [player]
    do:
      - {if: blocked, finish_round: {winner: none, because: no cards left}}
      - take: 1

moves:
  play:
    text: Lay a card. If a rule forbids it, you take it back, draw one and lose the turn.
    takes: {cards: {type: cards, joins: choice.printed.rank == first(cards).printed.rank}}
    useful: pot == 0 and count(cards) == 1 and looks_right(first(cards))
    prefer: -1 if first(cards).printed.rank == J else 0
    do:
      - if: is_right(player, cards)
        then: [lay]
        else:
          - {reveal: cards, saying: "{player} may not lay"}
          - fine
          - {if: pot > 0, take_pot: player}
          - {if: turn == player, end_turn: player}
  draw:
    text: Draw a card, or take the cards that you owe. That ends your turn.
    useful: not has_a_likely_card(player)
    obvious: not has_a_likely_card(player)
    do:
      - {if: must_play(player) and can_play(player), fine: player}
      - if: pot > 0
        then: [take_pot, end_turn]
        else:
          - if: can_play(player)
            then:
              - draw_one: {reason: choice}
            else: [stuck]

rules:
  aces-skip:
    text: An Ace skips the next player.
    adjust: skips
    if: card.rank == A
    to: 1
  eights-reverse:
    text: An 8 reverses the direction.
    allow: reverses
    if: card.rank == 8
  sevens-cost-two:
    text: A 7 costs the next player 2 cards and their turn.
    adjust: plus
    if: card.rank == 7
    to: 2
  jacks-are-wild:
    text: A Jack goes on anything, and its player names a suit.
    allow: wild
    if: card.rank == J
  no-talking:
    text: Whoever talks during a round draws a card.
    after: speak
    if: not round_decided
    do:
      - take: 1
  winner-adds-a-secret-rule:
    text: Each round's winner adds a rule for the rest of the match, which the others are not shown.
    before: between_rounds
    if: last_winner in in_match
    do:
      - say: "{last_winner} is thinking of a rule."
      - ask: last_winner
        question: Which rule do you add? Say it as a sentence.
        for: new rule
        or: none
        secret: yes
      - if: answer.target == none
        then:
          - {enact: answer, until: match, proposer: last_winner, secret: yes}
        else:
          - {say: "A rule must be the same for everyone, so that one is not added.", to: last_winner}
  all-the-rounds:
    text: A round won scores 1, and the highest score after round {rounds} wins.
    forbid: match_over
    if: round < rounds

examples:
  - name: a wrong card comes back with a fine, and the turn passes
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 3C 4C, Bo: 5D 6D}, pile: 9H, deck: KS}
    steps:
      - Ann: play 3C
      - expect: {turn: Bo, top: 9H, hand: {Ann: 3C 4C KS}, sees: {Bo: 3C}}
  - name: a play that a rule bans is fined and not refused
    with: [you cant play a red card on a 9, cards of the same rank can be played together]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 3H 4C, Bo: 9S 9C 6D}, pile: 9H}
    steps:
      - Ann: play 3H
      - Bo: play 9S 9C
      - expect: {top: 9C, count: {Ann: 3, Bo: 1}}
  - name: the winner adds a rule
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 3H, Bo: 5D 6D}, pile: 9H}
    steps:
      - Ann: play 3H
      - {Ann: 5s swap, refused: swapped}
      - Ann: everyone starts with 4 cards
      - expect: {round: 2, count: {Ann: 4, Bo: 4}}
  - name: a rule may not be aimed at one player
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 3H, Bo: 5D 6D}, pile: 9H}
    steps:
      - Ann: play 3H; Bo starts with 20 cards
      - expect: {round: 2, count: {Bo: 5}, in_force: []}
  - name: talking costs a card
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 3H, Bo: 5D 6D}, pile: 9H}
    steps:
      - Bo: say hello
      - expect: {count: {Bo: 3}}
