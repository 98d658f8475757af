# A whole game. Change it as you like, and then:
#   cardrules check $file     finds mistakes
#   cardrules test $file      plays the examples below
#   cardrules play $file --players You --bots 2
name: $title
text: Lay a card at least as high as the top one, or pass and clear the pile. The first with no cards wins.

# The 52 cards. `cardrules list` shows the other libraries.
extends: lib/standard-pack
players: {min: 2, max: 5}

# What a table may change, as in `--set hand_size=8`.
options:
  hand_size: {type: number, default: 5, min: 1, max: 10, text: Cards dealt to each player.}

# Where cards lie. Every game has a `deck`, and a `hand` for each player.
zones:
  pile: {seen_by: everyone}

# Named questions about the game. A house rule can change their answers.
values:
  can_lay:
    text: Whether a card may go on the pile.
    takes: [card]
    is: count(pile) == 0 or card.rank >= first(pile).rank
    refusal: "{card} is lower than {first(pile)}."

# What a player may type on their turn.
moves:
  play:
    text: Lay a card from your hand.
    takes:
      card: {type: card, where: can_lay(card)}
    # Bots make the move with the highest number here, so they lay their lowest card.
    prefer: 0 - order(card.rank)
    do:
      - {put: card, from: player.hand, on: pile}
      - turn: next_after(player)
  pass:
    text: Clear the pile, so that the next player may lay anything.
    if: not (any card in player.hand where can_lay(card))
    refusal: You may pass only when you cannot play.
    do:
      - {put: pile, under: deck}
      - turn: next_after(player)

# What happens by itself.
rules:
  deal:
    text: Everyone is dealt {hand_size} cards.
    after: set_up
    do:
      - for_each: player in players
        do:
          - {put: hand_size, from: deck, on: player.hand}
  going-out:
    text: The first player with no cards wins.
    whenever: count(player.hand) == 0
    do:
      - {end_match: player, because: went out}

# An example lays out a table, makes some moves, and says what must be so afterwards.
examples:
  - name: a lower card is refused, and the last card wins
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 3C KH, Bo: 4S 5D}, pile: 9H}
    steps:
      - {Ann: play 3C, refused: lower}
      - Ann: play KH
      - Bo: pass
      - Ann: play 3C
      - expect: {over: true, winners: [Ann]}
