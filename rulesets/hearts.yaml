name: Hearts
text: >-
  Four players try not to win hearts, a point each, or the Queen of spades, 13 points. Each round starts by
  passing three cards: left, right, across, and then a round with no pass. The 2 of clubs leads. Follow suit
  if you can; the highest card of the suit led, Aces high, wins the trick and leads the next. Whoever takes
  all 26 points shoots the moon, and the others score them instead. When someone reaches {target}, the
  lowest score wins.
how_to_play: |
  Avoid winning hearts, a point each, and the Queen of spades, 13. When
  somebody reaches {target}, the lowest score wins. Cards are typed rank then
  suit: QH, 10S.

    QS AH 2D   when asked, pass three cards
    play 5C    play to the trick, and follow suit if you can

  The 2 of clubs leads. The highest card of the suit led wins, and leads next.
  Hearts may not be led until one has been played. Take every point, and the
  others score them instead.
extends: [lib/standard-pack, lib/tricks/target]
players: 4

variables:
  hearts_broken: {type: yes/no, shown: Hearts broken, text: Whether a heart has been played this round.}

values:
  all_points:
    text: The points that can be lost in the whole pack.
    is: packs * (sum of points(card) for card in every(card) where points(card) > 0)
  opens:
    text: Whether this card leads the first trick.
    takes: [card]
    is: card.suit == clubs and card.rank == 2
  passes_to:
    text: Who gets this player's three cards this round, if anyone.
    takes: [player]
    is: item([left_of(player), right_of(player), left_of(left_of(player))], round % 4)
  danger:
    text: How glad a bot is to be rid of this card.
    takes: [card]
    # The Ace and King of spades may catch the Queen, so they count as much as eight more ranks.
    is: order(card.rank) + 2 * points(card) + (8 if card.suit == spades and card.rank > Q else 0)

actions:
  pass_cards:
    text: Everyone chooses three cards in secret, and then they all change hands.
    do:
      - say: Everyone passes three cards.
      - ask: players
        question: Which three cards do you pass to {passes_to(asked)}?
        for: card
        count: 3
        secret: yes
        as: passed
        default: first_few(sorted card in asked.hand by 0 - danger(card), 3)
        prefer: danger(choice)
        do:
          - {put: passed, from: asked.hand, on: passes_to(asked).hand}
          - {reveal: passed, to: passes_to(asked), saying: "{asked} passes you"}

rules:
  hearts-cost-points:
    text: Each heart costs a point, and the Queen of spades 13.
    adjust: points
    to: 1 if card.suit == hearts else 13 if card.suit == spades and card.rank == Q else 0
  deal:
    text: Everyone gets a quarter of the cards and passes three, and the holder of the 2 of clubs leads.
    after: set_up
    do:
      - deal_all
      - if: passes_to(dealer) != none
        then: [pass_cards]
        else:
          - say: No cards are passed this round.
      - turn: first player in players where any card in player.hand where opens(card)
  two-of-clubs-leads:
    text: The 2 of clubs leads the first trick.
    forbid: can_lay
    if: count(pile) == 0 and not opens(card) and first_trick and any held in player.hand where opens(held)
  no-points-on-the-first-trick:
    text: No heart or Queen of spades may be thrown on the first trick, unless you hold nothing else.
    forbid: can_lay
    if: >-
      points(card) > 0 and card.suit != suit_led and first_trick
      and any held in player.hand where points(held) == 0
  hearts-break:
    text: Hearts are broken once one has been played.
    after: lay
    if: card.suit == hearts
    do:
      - set: {hearts_broken: yes}
  break-hearts-first:
    text: Hearts may not be led until one has been played, unless you hold nothing else.
    forbid: can_lay
    if: >-
      card.suit == hearts and count(pile) == 0 and not hearts_broken
      and any held in player.hand where held.suit != hearts
  shoot-the-moon:
    text: A player who takes every point scores none, and everyone else scores them all.
    before: score_round
    if: any player in players where player.taken == all_points
    do:
      - let: {shooter: first player in players where player.taken == all_points}
      - say: "{shooter} shoots the moon!"
      - for_each: player in players
        do:
          - set: {player.taken: 0 if player == shooter else all_points}
  score-the-points:
    text: Everyone scores the points that they took, and nothing for tricks.
    adjust: round_score
    to: 0
  lowest-wins:
    text: The lowest score wins.
    adjust: champions
    to: each lowest p in players by p.score
  bots-duck:
    text: The sensible bot leads low, ducks as high as it can, and throws away danger.
    adjust: appeal
    # Last to play and bound to win, it sheds a high card. The 20 keeps that below any card that ducks.
    to: >-
      0 - danger(card) if count(pile) == 0
      else danger(card) if not beats(card)
      else order(card.rank) - 20 - points(card) if count(pile) == 3
      else 0 - danger(card)
  fewest-points-lead:
    text: Whoever has the fewest points is ahead.
    adjust: standing
    to: 0 - player.score - player.taken

examples:
  - name: three cards pass to the left, all at once and in secret, and the 2 of clubs leads
    players: [Ann, Bo, Cy, Di]
    stack: 2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H 5S
    steps:
      - expect: {asked: [Ann, Bo, Cy, Di], count: {Ann: 13, deck: 0}}
      - {Bo: 2C 3C, refused: true}
      - {Bo: 2C 3C 2D, refused: true}
      - Bo: 2C 3C 4C
      - expect: {asked: [Ann, Cy, Di], hidden: {Cy: 2C 3C 4C}}
      - Ann: 2S 3S 4S
      - Di: 2H 3H 4H
      - Cy: 2D 3D 4D
      - expect: {turn: Cy, count: {Bo: 13, Cy: 13}, sees: {Cy: 2C 3C 4C, Bo: 2S}, hidden: {Di: 2C, Cy: 5C}}
      - {Cy: play 3C, refused: The 2 of clubs leads}
      - Cy: play 2C

  - name: the highest card of the suit led wins, and the first trick takes no points
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: 2C 3D, Bo: KC 4D, Cy: AS QS, Di: AC 5H}, rest: out}
    steps:
      - Ann: play 2C
      - {Bo: play 4D, refused: follow suit}
      - Bo: play KC
      - {Cy: play QS, refused: first trick}
      - Cy: play AS
      - Di: play AC
      - expect: {turn: Di, count: {pile: 0}}

  - name: a player who holds nothing but points may throw one on the first trick
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: 2C 3D, Bo: QS 4H, Cy: 3C 4D, Di: 4C 5D}, rest: out}
    steps:
      - Ann: play 2C
      - Bo: play QS
      - Cy: play 3C
      - Di: play 4C
      - expect: {that: Di.taken == 13}

  - name: the third round passes across, and the fourth not at all
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: 2C, Bo: 3C, Cy: 4C, Di: 5C}, rest: out, set: {round: 3}}
    steps:
      - expect: {that: passes_to(Ann) == Cy}
      - Ann: play 2C
      - Bo: play 3C
      - Cy: play 4C
      - Di: play 5C
      - expect: {round: 4, asked: [], count: {Ann: 13}}

  - name: hearts are not led until they are broken
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: AC AD 2H 3S, Bo: 3C 3H 4H 5H, Cy: 4C 4D 6H 4S, Di: 5C 5D 7H 5S}, rest: out}
    steps:
      - Ann: play AC
      - Bo: play 3C
      - Cy: play 4C
      - Di: play 5C
      - {Ann: play 2H, refused: Hearts may not be led}
      - Ann: play AD
      - Bo: play 3H
      - Cy: play 4D
      - Di: play 5D
      - Ann: play 2H
      - expect: {top: 2H}

  - name: a round is scored, and the next is dealt from the left
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: 3S, Bo: QS, Cy: 5H, Di: KS}, rest: out}
    steps:
      - Ann: play 3S
      - Bo: play QS
      - Cy: play 5H
      - Di: play KS
      - expect: {score: {Ann: 0, Bo: 0, Cy: 0, Di: 14}, round: 2, dealer: Bo, asked: [Ann, Bo, Cy, Di]}
      - expect: {that: passes_to(dealer) == right_of(dealer)}

  - name: shooting the moon gives the others 26, and at the target the lowest score wins
    options: {target: 26}
    players: [Ann, Bo, Cy, Di]
    given:
      turn: Ann
      hand: {Ann: AH KH QH JH, Bo: 2H 3H 4H QS, Cy: 5H 6H 7H 2D, Di: 8H 9H 10H 3D}
      rest: out
    steps:
      - Ann: play AH
      - Bo: play 2H
      - Cy: play 5H
      - Di: play 8H
      - Ann: play KH
      - Bo: play 3H
      - Cy: play 6H
      - Di: play 9H
      - Ann: play QH
      - Bo: play 4H
      - Cy: play 7H
      - Di: play 10H
      - Ann: play JH
      - Bo: play QS
      - Cy: play 2D
      - Di: play 3D
      - expect: {over: true, winners: [Ann], score: {Ann: 0, Bo: 26, Cy: 26, Di: 26}}

  - name: where other cards cost points too, 26 are not the moon
    with: [every 9 is worth 13 points]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: AS, Bo: QS, Cy: 9S, Di: 2S}, rest: out}
    steps:
      - Ann: play AS
      - Bo: play QS
      - Cy: play 9S
      - Di: play 2S
      - expect: {score: {Ann: 26, Bo: 0}}

  - name: with two packs, 26 points are not the moon, and the first of two Aces wins
    options: {packs: 2}
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: AS, Bo: QS, Cy: QS, Di: AS}, rest: out}
    steps:
      - Ann: play AS
      - Bo: play QS
      - Cy: play QS
      - Di: play AS
      - expect: {score: {Ann: 26, Bo: 0, Di: 0}}
