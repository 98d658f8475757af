name: Hands
# Taking cards from the deck, and hands that change owner.
extends: lib/shedding/pile

words:
  reason: [deal, stuck, choice, pot, fine]

variables:
  taken: {type: cards, per: player, text: What a player's latest draw brought.}
  refills: {type: number, text: How often the pile has refilled the deck this round.}
  had_cards: {type: yes/no, per: player, text: Whether a player's empty hand would be news.}

values:
  take_count:
    text: How many cards a player really takes when told to take `count`.
    takes: {player: player, count: number, reason: reason}
    is: count
  cards_to_draw:
    text: How many cards the deck can supply, once the pile has refilled it.
    is: count(deck) + max(count(pile) - 1, 0)

actions:
  take:
    text: A player takes cards from the deck, for a reason. `cause` is the player who made them.
    takes:
      count: number
      player: player
      reason: {type: reason, default: fine}
      cause: {type: player, default: none}
    do:
      - let: {due: "take_count(player, count, reason)"}
      - let: {got: "first_few(deck, due)"}
      - {put: due, from: deck, on: player.hand}
      - if: count(got) < due
        then:
          - refill
          - let: {more: "first_few(deck, due - count(got))"}
          - {put: more, from: deck, on: player.hand}
          - add: {got: more}
      - set: {player.taken: got, player.had_cards: count(player.hand) > 0}
      - say: '{player} draws {plural(count(got), "card")}.'
      - {if: count(got) > 0, reveal: got, to: player, saying: You drew}
      - if: count(got) < due
        then: [run_out]
  refill:
    text: Shuffles the pile, less its top card, into the deck.
    do:
      - if: count(pile) > 1
        then:
          - {put: all_but_first(pile), from: pile, on: deck}
          - shuffle: deck
          - add: {refills: 1}
          - say: The pile is shuffled into a new deck.
  run_out:
    text: A card was needed and there is none. Play goes on without it.
  swap_hands:
    text: Two players exchange hands.
    takes: {player: player, other: player}
    do:
      - rotate: "[player.hand, other.hand]"
      - say: "{player} and {other} swap hands."
  expose:
    text: Shows everyone a player's present cards.
    takes: [player]
    do:
      - {reveal: player.hand, saying: "{player} shows"}
  disclose:
    text: A rule has shown somebody a card that they had not seen. Normally nothing follows.
  pass_hands:
    text: Every hand passes one player along, the way play is going.
    do:
      - rotate: each of p.hand for p in around(turn)
      - say: All hands pass {direction}.
