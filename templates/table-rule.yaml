# A house rule. Change it to suit your table, and then:
#   cardrules check $file     finds mistakes
#   cardrules test $file      plays the example below
#   cardrules play $game --with $file --players You --bots $bots
name: $title
for: $needs

rules:
  $rule:
    # What the players are told.
    text: The first dealer starts with a score of 5.
    # When it happens. `cardrules rules $game --hooks` lists all that a rule can attach to.
    before: start_play
    # Only when this is so. Join conditions with `and` or `or`.
    if: round == 1
    # What happens then: one step after each dash.
    do:
      - add: {dealer.score: 5}
      - say: "{dealer} starts with 5 for dealing."

# An example lays out a table, makes any moves (`- Ann: MOVE`), and says what must be so afterwards.
examples:
  - name: the dealer starts with 5
    $setting
    players: [$players]
    given:
      dealer: Ann
      hand: {$hands}
    steps:
      - expect: {score: {Ann: 5}}
