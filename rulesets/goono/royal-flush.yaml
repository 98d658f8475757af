name: The royal flush
text: Holding one wins the round.
extends: goono/round

words:
  ending: [royal flush]

values:
  holds:
    text: Whether a player holds a card of this rank.
    takes: {player: player, rank: rank}
    is: any card in player.hand where card.rank == rank
  holds_in:
    text: Whether a player holds this rank in this suit.
    takes: {player: player, rank: rank, suit: suit}
    is: any card in player.hand where card.rank == rank and card.suit == suit
  royal_in:
    clause: G34
    text: Whether a player holds A, K, Q and J of this suit, with its 10 or a Joker.
    takes: {player: player, suit: suit}
    is: >-
      holds_in(player, A, suit) and holds_in(player, K, suit) and holds_in(player, Q, suit)
      and holds_in(player, J, suit) and (holds_in(player, 10, suit) or holds(player, joker))
  royal_flush:
    clause: G34
    text: Whether a player holds a royal flush.
    takes: [player]
    # The first line only rules most hands out quickly.
    is: >-
      count(player.hand) >= 5 and holds(player, A) and holds(player, K) and holds(player, Q) and holds(player,
      J) and (any suit in every(suit) where royal_in(player, suit))

rules:
  royal-flush:
    clause: [G34, G35]
    text: >-
      Holding A, K, Q and J of one suit, with its 10 or a Joker, wins the round at once.
      A player dealt more than 15 cards must first have held fewer than 7.
    whenever: royal_flush(player) and (player.dealt <= 15 or player.been_under_seven) and not round_decided
    do:
      - {reveal: player.hand, saying: "{player} holds a royal flush:"}
      - finish_round: {winner: player, because: royal flush}
