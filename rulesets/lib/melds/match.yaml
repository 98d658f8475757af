name: A match for points
text: The deal, the playing of a card, the score and the end of the match.

options:
  target: {type: number, default: 100, min: 1, max: 1000, text: The score that wins the match.}
  deals: {type: number, default: 30, min: 1, max: 200, text: After this many deals the highest score wins.}

sides: side(player)

values:
  cards_dealt: {text: How many cards a player is dealt., takes: [player], is: 7}
  partners: {text: Whether those who sit opposite each other score together., is: no}
  side:
    text: A player, and their partner if they have one.
    takes: [player]
    is: "[player, left_of(left_of(player))] if partners else [player]"
  leaders:
    text: Those with the highest score.
    is: each highest player in players by player.score

actions:
  deal:
    text: Deals everyone a hand, from the dealer's left.
    do:
      - for_each: player in around(left_of(dealer))
        do:
          - {put: cards_dealt(player), from: deck, on: player.hand}
  play_card:
    text: A player plays or discards a card from their hand.
    takes: {player: player, card: card, place: zone}
    do:
      - {put: card, from: player.hand, on: place}
  award:
    text: A player scores, and so does their partner.
    takes: {player: player, amount: number, cause: text}
    do:
      - for_each: scorer in side(player)
        do:
          - add: {scorer.score: amount}
      - {if: amount > 0, say: "{player} scores {amount} for {cause}."}
      - check_rules
  finish_round:
    text: The match ends if one side leads with the target reached. Otherwise the deal passes to the left.
    never_returns: "Write before: finish_round."
    do:
      - check_rules
      - if: first(leaders).score >= target and count(leaders - side(first(leaders))) == 0
        then:
          - {end_match: leaders, because: target reached}
      - {if: round >= deals, end_match: leaders, because: last deal}
      - set: {dealer: left_of(dealer)}
      - end_round

rules:
  deal:
    text: Everyone is dealt a hand.
    after: set_up
    do: [deal]
