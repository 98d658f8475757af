name: Making trumps
text: Trumps are offered round the table, and whoever names them is the maker.
extends: lib/tricks

variables:
  maker: {type: player, shown: Maker, text: Who named trumps.}

values:
  might:
    text: How good a bot thinks its hand with this suit as trumps. A trump counts 2, and an Ace or a Jack 1.
    takes: [player, suit]
    is: sum of (2 if card.suit == suit else 0) + (1 if card.rank in [J, A] else 0) for card in player.hand

actions:
  offer_trumps:
    text: Each of these players in turn may name one of these suits or pass, until there is a maker.
    takes: {suits: suits, bidders: players}
    do:
      - for_each: player in bidders
        do:
          - if: maker != none
            then: [stop]
          - ask: player
            question: Name trumps, or pass.
            from: suits
            or: pass
            default: none
            prefer: 15 if choice == none else 2 * might(player, choice) # three trumps and two honours will do
          - {if: answer != none, make_trumps: {suit: answer}}
  demand_trumps:
    text: A player must name one of these suits.
    takes: {suits: suits, player: player}
    do:
      - ask: player
        question: You must name trumps. Which suit?
        from: suits
        default: highest suit in suits by might(player, suit)
        prefer: might(player, choice)
      - make_trumps: {suit: answer}
  make_trumps:
    text: A player names trumps.
    takes: [player, suit]
    do:
      - set: {maker: player, named_trumps: suit}
