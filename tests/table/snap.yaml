# Unshuffled, with two players, the second seat starts with 1H 2H 3H 4H and the first holds 1S 2S 3S 4S.
name: Snap
text: A small game for testing the table. Lay any card, and snap one of the same rank on it.
players: {min: 2, max: 10}
options:
  hand_size: {type: number, default: 4, min: 1, max: 40}
  goal: {type: number, default: 1, text: The rounds that it takes to win.}
  shuffled: {type: yes/no, default: no}
  packs: {type: number, default: 1}
words:
  suit:
    - hearts: {typed: H, shown: ♥, ink: red}
    - spades: {typed: S, shown: ♠}
cards:
  - {rank: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], suit: [hearts, spades], copies: packs}
zones:
  pile: {seen_by: everyone}
variables:
  laid: {type: number, shown: Laid}
actions:
  lay:
    takes: [player, card]
    do:
      - {put: card, from: player.hand, on: pile}
      - add: {laid: 1}
      - turn: next_after(player)
moves:
  play:
    text: Lay a card.
    takes: {card: card}
    prefer: 0 - number(card.rank)
    do: [lay]
  snap:
    text: Lay a card of the top card's rank, in turn or out of it.
    who: anyone
    takes:
      card: {type: card, where: count(pile) > 0 and card.rank == first(pile).rank}
    prefer: -1 if card.rank == 2 else 1
    eager: 100
    do: [lay]
  peek:
    text: Look at the top of the deck, which takes your turn.
    conduct: yes
    do:
      - {reveal: first(deck), to: player}
      - turn: next_after(player)
  toast:
    text: Raise a glass.
    who: anyone
    conduct: yes
    do:
      - pause: Anyone may cheer.
        for: [cheer]
        else: [{say: Nobody cheers.}]
  cheer:
    who: reaction
    if: seat(player) == 1
    conduct: yes
    do: [{say: Hooray.}]
  say:
    who: anyone
    conduct: yes
    takes: {message: text}
  propose:
    text: Put a rule to the vote, for this round.
    who: anyone
    conduct: yes
    takes: {rule: new rule}
    do:
      - vote: Shall {rule} stand?
        then: [{enact: rule, proposer: player}]
  amend:
    who: anyone
    conduct: yes
    takes: {rule: new rule}
    do: [{enact: rule, until: good, proposer: player}]
rules:
  deal:
    text: Everyone is dealt a hand, one card at a time.
    instead_of: set_up
    do:
      - {if: shuffled, shuffle: deck}
      - repeat: hand_size
        do:
          - for_each: each_one in around(left_of(dealer))
            do: [{put: 1, from: deck, on: each_one.hand}]
  save-the-four:
    text: A 4 waits until three cards have been laid.
    forbid: move play
    if: card.rank == 4 and laid < 3 and count(player.hand) > 1
  out:
    text: The first with no cards takes the round.
    after: lay
    if: count(player.hand) == 0
    do:
      - add: {player.score: 1}
      - {if: player.score >= goal, end_match: player}
      - end_round
