name: Cards
text: Which cards a sentence is about. Each phrase is a test of `card`, and the words come from the deck.

phrases:
  terms:
    numbered: number(card.rank) > 0

  a:
    a: {also: [the, any, every, each, either, either a]}
    # To play "all the aces" is not to play one.
    all: {also: ["(all|both) [[of] the]"], has: and, unlisted: yes}
    another: {needs: covering, unlisted: yes}
  card:
    a {noun}:
      also: ["[{a}] {noun} [of any (suit|colour)]", "{a} {noun:singular} card", "any (suit|colour) {noun}"]
    a {quality} card:
      also:
        - "[{a}] {quality} [coloured] [card(s)]"
        - (anything|something) {quality}
        - "[{a}] card(s) ((that|which) is|thats) [a] {quality}"
        - "[{a}] card(s) (in|of|from) the {quality} (suit|colour)"
        - "[{a}] card(s) (in|of|from) the (suit|colour) [of] {quality}"
    "{colours}":
      also: ["{a} {colours}"]
      is: card.colour == <colours>
      reads: a <colours> card
      unlisted: yes
    a {quality} {noun}:
      also:
        - "[{a}] {quality} {noun}"
        - "{a} {quality} {noun:singular} card"
        - "[{a}] {noun} ((that|which) is|thats) {quality}"
      is: <quality> and <noun>
    the {noun} of {suit}s:
      also: ["[{a}] {noun} of {suit}"]
      is: card.suit == <suit> and <noun>
      unlisted: yes
    a {quality} number {beyond}:
      also: ["[{a}] {quality} {beyond}"]
      is: <quality> and <beyond>
      prefer: -1
      unlisted: yes
    a {qualities} number {beyond}:
      also: ["[{a}] {qualities} {beyond}"]
      is: <qualities> and <beyond>
      prefer: 1
      unlisted: yes
    a {parity} {quality} card:
      also: ["[{a}] {parity} {quality} [card(s)|number(s)]"]
      is: <quality> and <parity>
      unlisted: yes
    a {parity} {qualities} card:
      also: ["[{a}] {parity} {qualities} [card(s)|number(s)]"]
      is: <qualities> and <parity>
      unlisted: yes
    a {qualities} card: {also: ["[{a}] {qualities} card(s)"], prefer: 1, unlisted: yes}
    a {qualities} {noun}:
      also: ["[{a}] {qualities} {noun}"]
      is: <qualities> and <noun>
      prefer: 1
      unlisted: yes
    # "Red 3s and 4s" is this as well as a list of two, and so it is refused with both readings.
    a {quality} card that is a {nouns}:
      also: ["[{a}] {quality} {nouns}"]
      is: <quality> and <nouns>
      unlisted: yes
    a {suit} card that is a {nouns}:
      also: ["[{a}] {nouns} of {suit}"]
      is: card.suit == <suit> and <nouns>
      unlisted: yes
    a {noun} that is a {qualities}:
      also: ["[{a}] {noun} of {qualities}"]
      is: <qualities> and <noun>
      unlisted: yes
    a {list:singulars}: {also: ["[{a}] {list:singulars}", "[{a}] {list:plurals}"], prefer: -1, unlisted: yes}
    a {typed_card}: {also: ["[{a}] {typed_card}"], unlisted: yes}
    any card: {also: ["(a|every|each) card", all cards], is: card != none}
    a {absent}:
      also: ["[{a}] [{quality}] {absent} [card(s)|of {absent_too:absent}]"]
      prefer: -2
      unlisted: yes

  quality:
    "{suit}": {is: card.suit == <suit>, prefer: 1}
    "{colour}": {is: card.colour == <colour>}
  singular:
    "{rank}": {is: card.rank == <rank>}
  plural:
    "{ranks}": {is: card.rank == <ranks>}
  noun:
    "{named}":
    "{sort}":
  named:
    "{singular}": {also: ["number {singular}"]}
    "{plural}": {also: ["number {plural}"], unlisted: yes}
  sort:
    number card: {also: ["number(s)", "(number|numbered) card(s)"], is: <numbered>}
    "{parity} number": {also: ["{parity} [number(s)]", "{parity} [number|numbered|value|valued] card(s)"]}
    "{parity} number {beyond}":
      also: ["{parity} [number(s)|card(s)] {beyond}"]
      is: <parity> and <beyond>
      unlisted: yes
    number {beyond}: {also: ["{some} {beyond}"]}
    number that is {number} or higher:
      also: ["[{some}] [of] {number} (or|and) (higher|above|over|up|bigger|greater)"]
      is: <numbered> and number(card.rank) >= <number>
      finds: rank >=
      settles: Only number cards count.
    number that is {number} or lower:
      also: ["[{some}] [of] {number} (or|and) (lower|below|under|smaller)"]
      is: <numbered> and number(card.rank) <= <number>
      finds: rank <=
      settles: Only number cards count.
    number from {number} to {most:number}:
      also: ["[{some}] [from] {number} (to|through|thru|-) {most:number}"]
      is: <numbered> and number(card.rank) in range(min(<number>, <most>), max(<number>, <most>))
      finds: rank >=
    number between {number} and {most:number}:
      also: ["{some} between {number} and {most:number}"]
      refuse: It does not say whether the <number> and the <most> count. Write "a number from ... to ...".
  beyond:
    above {number}:
      also: ["(above|over|(higher|bigger|greater|larger|more) than|>) [a] {number}"]
      is: <numbered> and number(card.rank) > <number>
      finds: rank >
      settles: Only number cards count, and not the <number> itself.
    below {number}:
      also: ["(below|under|(lower|smaller|fewer) than|<) [a] {number}"]
      is: <numbered> and number(card.rank) < <number>
      finds: rank <
      settles: Only number cards count, and not the <number> itself.
  some:
    - number
    - (number(s)|[number|numbered] card(s)|anything|something) [(that|which) is|thats]
    - card(s) (with a (number|value)|numbered)
  parity:
    odd: {also: [odds], is: <numbered> and number(card.rank) % 2 == 1, settles: Only number cards count.}
    even: {also: [evens], is: <numbered> and number(card.rank) % 2 == 0, settles: Only number cards count.}

  # Cards of other packs. Where the deck has one, the phrases above are preferred.
  absent:
    card:
      also:
        - (ace(s)|king(s)|queen(s)|jack(s)|joker(s)|(face|picture|court) card(s)|0|0s|1|1s|10|10s)
        - (heart(s)|diamond(s)|club(s)|spade(s)|black(s)|blue(s)|green(s)|yellow(s))
      refuse: This deck has no such card.

  counts_as:
    - counts as
    - "[now|also] (count(s)|is [to be] (counted|treated|played|regarded)) as"
    - (is|work(s)|act(s)|count(s)|does) the same [thing] as
    - is (treated like|considered [as|to be])
    - (count(s)|is treated) as (if|though) (they|it) (were|was|is)
  acts_as:
    - is
    - is (now|all|both|also|always|the new|like|basically|just like)
    - "[now|also] (act(s)|work(s)|behave(s)|play(s)|function(s)) [just|exactly] (as|like)"
    - (become(s)|turn(s) into|=|as|like|equal(s)|to be|is equal to)
  trait:
    counts as a {rank}:
      also: ["{counts_as} (a {rank} [card]|{rank:ranks})"]
      example: A red 4 counts as a 9.
      prefer: 1
      without: effect
      settles: That goes for matching and for effects, and it is still typed as it is printed.
      rules: [{adjust: rank, if: <cards(card.printed)>, to: <rank>}]
    # Where the deck has a card called a skip, "5s are skips" is about what they do.
    is a {rank}:
      also: ["{acts_as} (a {rank} [card]|{rank:ranks})"]
      reads: counts as a <rank>
      prefer: -1
      without: effect
      unlisted: yes
      settles: That goes for matching and for effects, and it is still typed as it is printed.
      rules: [{adjust: rank, if: <cards(card.printed)>, to: <rank>}]
    counts as a {suit} card:
      also: ["({counts_as}|{acts_as}) [a] ({suit} [card(s)]|{suit:suits})"]
      without: effect
      settles: It is still typed as it is printed.
      rules: [{adjust: suit, if: <cards(card.printed)>, to: <suit>}]
  explain:
    effect: This would change which cards those are. Name them by their rank.
    finds: This deck has no such number. Name any other card by its rank.
