name: President
text: >-
  Beat the last set of cards, and go out first to be President. The whole pack is dealt, and ranks run from 3,
  the lowest, up through the Ace to the 2. The leader lays one card or a set of one rank. Each player in turn
  lays as many cards of a higher rank, or passes, and may still play later. When all the others have passed,
  the last to play leads afresh. The first out is President and scores 2, the second scores 1, and the last is
  the Scum. After the next deal the Scum gives the President their best card and gets any card back, and the
  President leads. The highest score after round {rounds} wins.
how_to_play: |
  Go out first to be President, and score 2; the second scores 1. The highest
  score after round {rounds} wins. Ranks run from 3, the lowest, through the
  Ace to the 2.

    play 5H 5S   lead a card or a set, or beat it with as many, higher
    pass         lay nothing; when all have passed, the last to play leads

  The last one out is the Scum, and gives the President their best card next
  round.
family: Shedding
without: [direction, deck]
extends: lib/standard-pack
players: {min: 3, max: 8}

options:
  rounds: {type: number, default: 5, min: 1, max: 100, text: How many rounds are played.}
  exchanged: {type: number, default: 1, min: 1, max: 3, text: How many cards the President and Scum exchange.}

zones:
  pile: {seen_by: everyone, text: The sets laid since the last lead.}
  discards: {text: The cards of earlier tricks.}

variables:
  set_size: {type: number, shown: Cards in a set, text: How many cards the leader laid.}
  last_to_play: {type: player, text: Who laid the top set.}
  passes: {type: number, text: How many players have passed since.}
  finished: {type: players, shown: Out, text: "Those who have gone out this round, in order."}
  president: {type: player, reset: match, shown: President, text: The first out in the last round.}
  scum: {type: player, reset: match, shown: Scum, text: The last out in the last round.}

values:
  strength:
    text: How high a card is. The 2 is above the Ace.
    takes: [card]
    is: 14 if card.rank == 2 else order(card.rank) # the Ace is the 13th rank
  held_alike:
    text: How many cards of this card's rank the player holds.
    takes: [player, card]
    is: count held in player.hand where held.rank == card.rank
  can_lay:
    text: Whether this card can begin a set that beats the pile.
    takes: [player, card]
    is: set_size == 0 or (strength(card) > strength(first(pile)) and held_alike(player, card) >= set_size)
    refusal: You need {plural(set_size, 'card')} of a rank above {first(pile).rank}.
  joins:
    text: Whether this card may be laid with those.
    takes: [cards, card]
    is: card.rank == first(cards).rank and count(cards) != set_size
    refusal: A set is all of one rank, and as many cards as were led.

actions:
  clear_pile:
    text: The trick is over. Its cards are discarded, and the player on turn may lead any set.
    do:
      - {put: pile, from: pile, on: discards}
      - set: {set_size: 0}
  go_out:
    text: The player takes the next place, and the others play on.
    takes: [player]
    do:
      - add: {finished: player}
      - add: {player.score: "max(3 - count(finished), 0)"}
      - say: "{player} goes out in place {count(finished)}."
      - {leave: player, for: round}
      - if: count(players) == 1
        then: [finish_round]
  finish_round:
    text: The titles are given out, and the Scum deals the next round.
    do:
      - set: {president: first(finished), scum: first(players), dealer: first(players)}
      - say: "{president} is President, and {scum} is the Scum."
      - if: round < rounds
        then: [end_round]
      - {end_match: each highest player in in_match by player.score, because: all rounds played}
  exchange:
    text: The Scum's best cards go to the President, who gives back any and leads.
    do:
      - let: {best: "first_few(sorted card in scum.hand by 0 - strength(card), exchanged)"}
      - {put: best, from: scum.hand, on: president.hand}
      - {reveal: best, to: "[president, scum]", saying: "{scum} gives {president}"}
      - ask: president
        question: What do you give back to {scum}?
        for: card
        count: exchanged
        as: returned
        prefer: 0 - strength(choice) - 3 * held_alike(asked, choice) # low, and not out of a set
      - {put: returned, from: president.hand, on: scum.hand}
      - {reveal: returned, to: "[president, scum]", saying: "{president} gives {scum}"}
      - turn: president

moves:
  play:
    text: Lay one card or a set of one rank. It must be as many cards as were led, and higher.
    takes:
      cards: {type: cards, where: "can_lay(player, choice)", joins: "joins(cards, choice)"}
    if: set_size == 0 or count(cards) == set_size
    refusal: You must lay {plural(set_size, 'card')}, as the leader did.
    # Lay low, and above a pass. Breaking up a set costs as much as five ranks a card.
    prefer: 20 - strength(first(cards)) - 5 * (held_alike(player, first(cards)) - count(cards))
    do:
      - {put: cards, from: player.hand, on: pile}
      - set: {set_size: count(cards), last_to_play: player, passes: 0}
      - turn: next_after(player)
      - {if: count(player.hand) == 0, go_out: player}
  pass:
    text: Lay nothing this time.
    if: set_size > 0
    refusal: It is your lead, so you must play.
    obvious: not (any card in player.hand where can_lay(player, card))
    prefer: 0
    do:
      - add: {passes: 1}
      - turn: next_after(player)
      - if: passes == count(players - last_to_play)
        then:
          - clear_pile
          - say: "{last_to_play} wins the trick, and {turn} leads."

rules:
  deal:
    text: The whole pack is dealt, so some players may get a card more than others.
    after: set_up
    do: [deal_all]
  tribute:
    text: From the second round on, the President and the Scum exchange cards before play.
    after: start_play
    if: president != none
    do: [exchange]
  fewest-cards-break-ties:
    text: The highest score is ahead, and among equals the smallest hand.
    adjust: standing
    to: 1000 * value - count(player.hand) # a point outweighs any hand

examples:
  - name: a set is beaten by as many cards of a higher rank, and 2s are highest
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 5H 5S 6C, Bo: 4C 4D 5C 5D 9C AC AD AH, Cy: 2C 2D 3C}}
    steps:
      - {Ann: pass, refused: you must play}
      - {Ann: play 5H 6C, refused: true}
      - Ann: play 5H 5S
      - {Bo: play 4C 4D, refused: a rank above 5}
      - {Bo: play 5C 5D, refused: true}
      - {Bo: play AC, refused: You must lay 2 cards}
      - {Bo: play AC AD AH, refused: true}
      - Bo: play AC AD
      - Cy: play 2C 2D
      - expect: {top: 2D, turn: Ann}

  - name: a player who passed may play later, and when all the others pass the last to play leads
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 5H 6C, Bo: KC 3C 3D 4D, Cy: 9C 4C}}
    steps:
      - Ann: play 5H
      - Bo: pass
      - Cy: play 9C
      - Ann: pass
      - Bo: play KC
      - Cy: pass
      - Ann: pass
      - expect: {turn: Bo, count: {pile: 0}}
      - Bo: play 3C 3D

  - name: when the winner of a trick has gone out, the next player leads
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 2H, Bo: 3C 4C, Cy: 5C 6C}}
    steps:
      - Ann: play 2H
      - Bo: pass
      - expect: {turn: Cy, top: 2H}
      - Cy: pass
      - expect: {turn: Bo, count: {pile: 0}, score: {Ann: 2}}

  - name: the first two out score, and the highest score wins
    options: {rounds: 1}
    players: [Ann, Bo, Cy, Di]
    given: {turn: Bo, hand: {Ann: 3H, Bo: 4C, Cy: 5C, Di: 6C}}
    steps:
      - Bo: play 4C
      - Cy: play 5C
      - Di: play 6C
      - expect: {over: true, winners: [Bo], score: {Ann: 0, Bo: 2, Cy: 1, Di: 0}}

  - name: the Scum deals the next round, and the President is asked for a card
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 3H, Bo: 4C, Cy: 5C}}
    steps:
      - Ann: play 3H
      - Bo: play 4C
      - expect: {round: 2, dealer: Cy, asked: [Ann], count: {Ann: 19, Bo: 17, Cy: 16}}

  - name: the Scum gives their best card, gets any card back, and the President leads
    players: [Ann, Bo, Cy]
    given:
      turn: Bo
      hand: {Ann: 3H KH, Bo: 4C 5C, Cy: AS 2S 6S}
      set: {president: Ann, scum: Cy}
    steps:
      - Ann: 3H
      - expect: {hand: {Ann: KH 2S, Cy: AS 6S 3H}, turn: Ann, hidden: {Bo: 2S 3H}}
