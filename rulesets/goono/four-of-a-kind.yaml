name: Four of a kind
text: One rank in all four suits, laid at once, earns a bonus.
extends: goono/round

words:
  bonus: [skip-all, swap]

values:
  four_of_a_kind:
    clause: G14
    text: Whether a play is exactly four cards, one rank in all four suits.
    takes: [cards]
    is: >-
      count(cards) == 4 and (all card in cards where card.rank == first(cards).rank)
      and count(distinct(each of card.suit for card in cards)) == 4
  may_swap:
    clause: G16
    text: >-
      Whether the swap is on offer. After a big deal, it is only to a player who has held fewer than 7 cards.
    takes: [player]
    is: not big_deal or player.been_under_seven

actions:
  take_bonus:
    clause: [G14, G15]
    text: The player chooses skip-all, swap or none.
    takes: [player]
    do:
      - let: {smallest: lowest of count(p.hand) for p in others(player)}
      - ask: player
        question: Four of a kind! Which bonus?
        for: bonus
        where: choice != swap or may_swap(player)
        or: none
        prefer: count(player.hand) - smallest if choice == swap else (0 if choice == none else 1)
      - {if: answer == "skip-all", skip_all: player}
      - if: answer == swap
        then:
          - ask: player
            question: Swap with whom?
            from: others(player)
            as: other
            prefer: 0 - count(choice.hand)
          - swap_hands
  skip_all:
    clause: [G14, G15]
    text: The turn comes straight back. The next player draws any pot at once, and Queens add nothing.
    takes: [player]
    do:
      - {if: pot > 0, take_pot: next_after(player)}
      - set: {skips_due: 0}
      - go_next
      - say: Everyone else is skipped, and {player} plays again.

rules:
  four-of-a-kind:
    clause: [G14, G15]
    text: >-
      Four of a kind earns a bonus: `skip-all`, `swap` hands, or `none`. If the cards have an effect, their
      player first says whether it applies. Kings that answer a live pot always count.
    instead_of: resolve
    if: four_of_a_kind(cards)
    do:
      - if: special(first(cards)) and pot == 0
        then:
          - ask: player
            question: Does the effect of the four cards apply?
            default: yes
            prefer: 1 if choice else 0
          - if: answer
            then: [resolve]
        else: [resolve]
      - take_bonus
