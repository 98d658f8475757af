name: Cheat
text: >-
  Get rid of your cards face down, and lie about them when you must. The whole pack is dealt. In turn, lay one
  to four cards and claim that they are the rank that is due: Aces, then 2s, and so on round. You may not
  pass. Before play goes on, anyone else may call cheat, and the cards are turned over. A liar takes the whole
  pile; if the claim was true, the caller does. The first to get rid of every card wins.
how_to_play: |
  Be the first with no cards. Cards are typed rank then suit: QH, 10S.

    play AH 5C   lay up to four cards face down, as the rank that is due
    cheat        straight after a play, call it a lie (or type bs)

  Aces are due first, then 2s, and so on round. You may not pass, so you will
  have to lie. A liar who is called takes the whole pile; if it was true, the
  caller does.
family: Shedding
without: [direction, deck, score, rounds]
extends: lib/standard-pack
players: {min: 3, max: 8}

zones:
  pile: {seen_by: nobody}

variables:
  due: {type: rank, start: A, shown: Rank due, text: The rank that the player on turn must claim.}
  claimed: {type: number, text: How many cards were last laid.}

values:
  of_a_rank: {text: How many cards of each rank there are., is: 4 * packs}
  room_for_more:
    text: Whether another card may be laid with these.
    takes: [cards]
    is: count(cards) < of_a_rank
    refusal: You may lay four cards at most for each pack.
  true_to_claim:
    text: How many of these cards are of the rank that is due.
    takes: [cards]
    is: count card in cards where card.rank == due
  accounted_for:
    text: The cards of the rank due that this player holds, and those just claimed.
    takes: [player]
    is: true_to_claim(player.hand) + claimed

actions:
  take_pile:
    text: The player picks up the whole pile.
    takes: [player]
    do:
      - say: "{player} takes the pile of {plural(count(pile), 'card')}."
      - {put: pile, from: pile, on: player.hand}

moves:
  play:
    text: Lay one to four cards for each pack, face down, as the rank that is due.
    secret: yes
    takes:
      cards: {type: cards, joins: room_for_more(cards)}
    prefer: 3 * true_to_claim(cards) - 2 * count(cards) # a true card gains 1, and a false one costs 2
    do:
      - {put: cards, from: player.hand, on: pile}
      - set: {claimed: count(cards)}
      - pause: "{player} claims {plural(claimed, 'card')} of rank {due}."
        for: [cheat]
      - {if: count(player.hand) == 0, end_match: player, because: went out}
      - set: {due: "item(every(rank), order(due) % count(every(rank)) + 1)"}
      - turn: next_after(player)
  cheat:
    text: Challenge the claim just made.
    who: reaction
    typed: [cheat, challenge, bs, liar]
    if: player != turn
    refusal: You cannot challenge your own claim.
    useful: accounted_for(player) >= of_a_rank - 1 or count(turn.hand) == 0
    # More than there are is a sure lie. All that there are is worth a try while the pile is small.
    prefer: 1 if count(turn.hand) == 0 else accounted_for(player) - of_a_rank - (0 if count(pile) < 6 else 1)
    eager: 70 # so that people get their challenges in too
    do:
      - let: {laid: "first_few(pile, claimed)"}
      - {reveal: laid, saying: "{turn} laid"}
      - take_pile: player if true_to_claim(laid) == claimed else turn

rules:
  deal:
    text: The whole pack is dealt, so some players may get a card more than others.
    after: set_up
    do: [deal_all]
  fewest-cards-lead:
    text: Whoever holds the fewest cards is ahead.
    adjust: standing
    to: 0 - count(player.hand)

examples:
  - name: the whole pack is dealt
    players: [Ann, Bo, Cy]
    steps:
      - expect: {count: {Bo: 18, Cy: 17, Ann: 17, deck: 0}, turn: Bo}

  - name: a claim that nobody challenges stays hidden, and the next rank falls due
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 5H 6H 7H 8H 9H 10H, Bo: 2C 3C, Cy: 4C 5C}}
    steps:
      - {Ann: play 5H 6H 7H 8H 9H, refused: four cards at most}
      - Ann: play 5H 6H
      - expect: {turn: Bo, count: {pile: 2}, hidden: {Bo: 5H 6H, Cy: 5H 6H}, that: due == 2}
      - {Cy: cheat, refused: true}

  - name: a liar who is challenged out of turn takes the whole pile
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: AH 6H 7H, Bo: 2C 3C, Cy: 4C 5C}, pile: KD}
    steps:
      - Ann: play AH 6H
      - {Ann: cheat, refused: your own claim}
      - Cy: cheat
      - expect: {hand: {Ann: AH 6H 7H KD}, turn: Bo, sees: {Bo: AH 6H}, hidden: {Bo: KD}}

  - name: a wrong challenge costs the challenger the pile
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: AH AS 7H, Bo: 2C 3C, Cy: 4C 5C}, pile: KD}
    steps:
      - Ann: play AH AS
      - Cy: cheat
      - expect: {hand: {Ann: 7H, Cy: 4C 5C AH AS KD}, turn: Bo}

  - name: Aces fall due again after Kings
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: KH 7H, Bo: 2C, Cy: 4C}, set: {due: K}}
    steps:
      - Ann: play KH
      - expect: {that: due == A}

  - name: a last card wins unless it is shown to be a lie
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 7H, Bo: 2C, Cy: 4C 5C}}
    steps:
      - Ann: play 7H
      - Bo: cheat
      - expect: {over: false, hand: {Ann: 7H}}
      - Bo: play 2C
      - Cy: cheat
      - expect: {over: true, winners: [Bo]}
