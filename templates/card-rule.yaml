# A house rule. Change it to suit your table, and then:
#   cardrules check $file     finds mistakes
#   cardrules test $file      plays the example below
#   cardrules play $game --with $file --players You --bots $bots
name: $title
for: $needs

rules:
  $rule:
    # What the players are told.
    text: Whoever lays a $card_rank makes the next player take a card.
    # When it happens. `cardrules rules $game --hooks` lists all that a rule can attach to.
    after: effect
    # Only when this is so. Join conditions with `and` or `or`.
    if: card.rank == $card_rank
    # What happens then: one step after each dash.
    do:
      - take: {count: 1, player: next_after(player)}

# An example lays out a table, makes some moves, and says what must be so afterwards.
examples:
  - name: a $card_rank costs the next player a card
    $setting
    players: [$players]
    given:
      turn: Ann
      hand: {$hands}
      pile: $pile
    steps:
      - Ann: play $card
      - expect: {turn: Bo, count: {Ann: 2, Bo: 4}}
