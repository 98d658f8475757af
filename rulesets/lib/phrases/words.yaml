name: Words
text: Other spellings, numbers, and the words that join phrases or say nothing.

phrases:
  same:
    "0": [zero]
    "1": [one]
    "2": [two]
    "3": [three]
    "4": [four]
    "5": [five]
    "6": [six]
    "7": [seven]
    "8": [eight]
    "9": [nine]
    "10": [ten]
    "11": [eleven]
    "12": [twelve]
    "13": [thirteen]
    "14": [fourteen]
    "15": [fifteen]
    "16": [sixteen]
    "17": [seventeen]
    "18": [eighteen]
    "19": [nineteen]
    "20": [twenty]
    "30": [thirty]
    "40": [forty, fourty]
    "50": [fifty]
    "60": [sixty]
    "70": [seventy]
    "80": [eighty]
    "90": [ninety]
    "+": [plus]
    "-": [minus, negative]
    a: [an]
    allowed: [permitted, able]
    and: ["&", n]
    anyone: [anybody, any1]
    cant: [cannot, mustnt, musnt]
    because: [cause, cuz, coz, bc]
    colour: [color]
    coloured: [colored]
    does: [do]
    doesnt: [dont]
    everyone: [everybody, every1, evry1, evryone, yall]
    everyones: [everybodys]
    fewer: [less]
    fewest: [least]
    gets: [getting]
    gives: [giving]
    goes: [go, going]
    has: [have, having]
    is: [are, r, be]
    isnt: [arent, aint]
    jack: [knave]
    jacks: [knaves]
    neighbour: [neighbor]
    neighbours: [neighbors]
    next: [nxt]
    nobody: [noone]
    passes: [passing]
    player: [person, guy, dude, participant]
    players: [people, persons, guys, ppl, folks, participants]
    points: [point, pts, pt]
    previous: [prev]
    skip: [block]
    skipped: [skiped, blocked]
    skips: [blocks]
    someone: [somebody, some1, sum1]
    swap: [switch, trade, exchange, swop]
    swaps: [swapping, switches, trades, exchanges, swops]
    the: [da, teh]
    their: [his, her, there, thier]
    them: [him, her, em]
    they: [he, she, theyre, theyll, hes, shes]
    turn: [go]
    turns: [goes, gos]
    when: [if, whenever, once, anytime, everytime, wen]
    want: [wanna]
    whoever: [whomever, whover, whosoever]
    with: [wit]
    you: [u, ya, yu, youll, ull]
    your: [ur, yr, youre]
    youre: [ur, your]

  headings:
    When: [when, moment, event, act]
    Who: [who, whom, whoms, person, known, next, tied, name, anyone, any_player, side]
    What happens: [deed, perk, happening]
    What it does: [trait]
    A card: [card, named, sort, beyond, parity, rank, ranks, suit, colour]
    A number: [number]
    For the whole table: [statement]
    And: [joint, either]

  tens:
    twenty: {is: 2, unlisted: yes}
    thirty: {is: 3, unlisted: yes}
    forty: {is: 4, unlisted: yes}
    fifty: {is: 5, unlisted: yes}
    seventy: {is: 7, unlisted: yes}
  number:
    "{tens} {number}": {is: <tens><number>, reads: <value>, between: [1, 9], unlisted: yes}
    a hundred: {also: ["[one] hundred"], is: 100, reads: "100", unlisted: yes}
    a dozen: {is: 12, reads: "12", unlisted: yes}

  # Not "always" or "just": "not always" and "just Bo" say something.
  aside:
    - now
    - (also|actually|basically|simply|literally|officially|ever|whatsoever|please)
    - (immediately|instantly|automatically|directly|lol|lmao|haha|btw)
  opening:
    - from now on
    - "[new|house|my] rule [is] [that]"
    - (ok|okay|so|now|also|and|yo|hey|btw|alright|in (this|our) (game|house)|at (this|our) table)
    - (lets say|[lets] pretend|i propose|how about|make it so|the rule is) [that]
    - (i (want|think|say|vote)|id like|what if|lets have|we play) [that]
    - "[lets] (make|treat|count)"
    - (can we|(i|we) (want to|should)|how about we) make
  closing:
    - from now on
    - (now|anymore|any more|any longer|too|as well|also|yourself|themselves)
    - (instantly|immediately|automatically)
    - ((right|straight) away|on the spot|in this game)
    - (please|pls|plz|thanks|lol|lmao|haha|ok|okay|bro|mate)
  then: [then, "=", "[that|it|this] means [that]"]
  joint:
    and: {also: ["and (then|also)", then, but], without: negation}
    or:
      refuse: It does not say who chooses between the two. Keep one of them, or join them with "and".
  either:
    or: {also: [nor, /, and / or]}
    and: {has: and, unlisted: yes}
  modal:
    must:
      also:
        - "[then] (must|has [got] to|[has] gotta|hafta|need(s) to|will|shall|should)"
        - (is (forced|required|obliged|made|going) to|[is] gonna)
        - (will has to|get(s) to|(will|must) then|is to|is supposed to)
        - "[must|has to] (then|also|now|always|immediately|automatically|instantly|just)"
      unlisted: yes
    # "You all draw" is not "you draw".
    each:
      also:
        - (all|each|both) [must|has [got] to|gotta|need(s) to|will|get(s) to]
        - (must|has to) (all|each|both)
      without: single
      unlisted: yes
  own:
    their: {also: [their own, his or her], without: you}
    your: {also: [your own], without: other, unlisted: yes}

  explain:
    and: It does not say whether both must be there. Write "or" if one is enough.
    you: It is not clear who this is. Name the player, as in "the next player" or "whoever played it".
    they: It is not clear who this is. Name the player, as in "the next player" or "whoever played it".
    doer: It does not say who misses a turn. Say "misses a turn", or "skips the next player".
    following: It is not clear who is next. Say "the player after them".
    upcoming: The next player's turn comes next anyway. For whoever played the card, say "you go again".
    other: It is not clear whose this is.
    subject: It does not say who does this. Put a player before it, such as "the next player".
    actor: Nobody has done anything at that moment, so name a player such as "the dealer" or "everyone".
    many: That is for one player, and this may be several.
    single: That is for several players. Say "everyone" or "everyone else".
    tied: That is for one player, and several may tie.
    foretold: It is not clear who this is. Name the player, as in "the next player" or "whoever played it".
    foreteller: It is not clear who they are. Say "when someone", or "when you".
    handling: It does not say whether that is of cards or of points.
    held: It does not say what is shown. Say "shows their hand".
    negation: It is not clear how much of this is taken away. Make it two rules.
    optional: It is enough to say once that they need not.
    mentioned: It is not clear whom this leaves out.
    them: It does not say what happens to the player who is picked.
    chosen: Nobody has been chosen yet.
    penalty: It does not say who pays this. Name the player, as in "the next player" or "whoever played it".
    ending: A rule happens every time, and not only the first. Say "whoever".
    giving: It does not say whose cards these are. Say "you give", or "the next player draws".
    in_play: The round is over by then, so this could change nothing.
    itself: It does not say what does this. Begin with "playing a 9", or the like.
    covering: It does not say which was the first. Say "a 9 on a 9", or just "a 9".
    reward: It does not say who gets these points, or when.
    start: That is known only at the start of a round.
