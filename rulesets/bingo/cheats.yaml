name: Cheats
text: >-
  The five ways to cheat are real moves, and the table sees only what it would in life. Until the cheat takes
  their next turn, `accuse` is settled by what really happened, and a false accusation costs the accuser.
for: bingo

remove: [move accuse]

options:
  glimpse:
    clause: B35
    text: How often in 100 one other player catches sight of a cheat.
    type: number
    default: 50
    min: 0
    max: 100

variables:
  guilty_of: {type: offence, per: player, text: What a player has done since their last turn began.}
  witness: {type: player, per: player, text: Who caught sight of it.}
  victim: {type: player, per: player, text: "Whose hand a player has knocked this round, if anyone's."}
  victim_drew: {type: cards, per: player, text: The cards that it cost them.}
  smuggled: {type: cards, text: The cards that went onto the pile under another.}

values:
  unwatched:
    clause: B35
    text: Whether a player may try a cheat between turns.
    takes: [player]
    is: play_has_begun and player != turn and player.guilty_of == none
    refusal: You can try that only while it is another player's turn, and not twice before your own.
  beside:
    clause: B35
    text: Whether a player sits within reach of this one.
    takes: {player: player, target: player}
    is: target in [left_of(player), right_of(player)]
    refusal: "{target} does not sit next to you."
  tempted:
    text: A bot cheats with cards only when it holds more than anyone else.
    takes: [player]
    is: all p in others(player) where count(p.hand) < count(player.hand)

actions:
  cheat:
    clause: B35
    text: A player cheats, and one other player may catch sight of it.
    takes: {offence: offence, player: player}
    do:
      - {pick: "range(1, 100)", as: luck} # `glimpse` is out of 100
      - {pick: others(player), as: onlooker}
      - set: {player.guilty_of: offence, player.witness: onlooker if luck <= glimpse else none}
      - {if: luck <= glimpse, say: "You catch sight of {player} cheating: {offence}.", to: onlooker}
  convict:
    clause: B35
    text: A cheat draws the penalty, and takes over the cards that a forced slap cost its victim.
    takes: {player: player, accuser: player}
    do:
      - if: player.guilty_of == "forced-slap"
        then:
          - let: {hand_back: each card in player.victim_drew where card in player.victim.hand}
          - let: {returned: "first_few(hand_back, count(player.victim.hand) - 1)"}
          - {put: returned, on: player.hand}
          - say: '{player.victim} hands {player} {plural(count(returned), "card")}.'
      - set: {player.guilty_of: none, player.witness: none}
      - take: {count: cheat_penalty, cause: accuser}

moves:
  double:
    clause: B35
    text: >-
      Cheat (two-cards). Play the first card with the second hidden under it. The table sees a play of one.
    takes:
      card: {type: card, where: "can_lay(player, card)"}
      extra: {type: card, from: player.hand - card}
    seen_as: play {card}
    useful: tempted(player)
    prefer: liking(player, [card]) + points(extra) - 20 # worth the risk only for an action card or a wild
    do:
      - cheat: two-cards
      - add: {smuggled: extra}
      - {put: extra, from: player.hand, on: pile}
      - lay: {cards: card}
  fake:
    clause: B35
    text: Cheat (wrong-card). Play a card that does not fit. The table sees an ordinary play of it.
    takes: [card]
    if: pot == 0 and not can_lay(player, card)
    refusal: Only a card that does not fit can be faked, and never onto a stack.
    seen_as: play {card}
    useful: tempted(player) and not can_play(player)
    prefer: points(card) - 80 # below an honest play, and above a draw
    do:
      - cheat: wrong-card
      - lay: {cards: card}
  hide:
    clause: B35
    text: Cheat (hiding). Between your turns, slip a card under the deck. The table is told nothing.
    who: anyone
    takes: [card]
    if: unwatched(player)
    seen_as: ""
    useful: tempted(player)
    prefer: points(card)
    eager: 4 # rare, as the chance comes after every move
    do:
      - cheat: hiding
      - {put: card, from: player.hand, under: deck}
  peek:
    clause: B35
    text: Cheat (peeking). Between your turns, look at a neighbour's hand. The table is told nothing.
    who: anyone
    takes:
      target: {type: player, where: "beside(player, target)"}
    if: unwatched(player)
    seen_as: ""
    useful: count(target.hand) <= 2
    eager: 4 # as rare as hiding
    do:
      - cheat: peeking
      - {reveal: target.hand, to: player, saying: "{target} holds"}
  knock:
    clause: B35
    text: >-
      Cheat (forced-slap). Between your turns, knock a neighbour's hand down. The table sees only their slap.
    who: anyone
    takes:
      target: {type: player, where: "beside(player, target)"}
    if: unwatched(player)
    seen_as: ""
    useful: count(target.hand) == 1 and count(players) > 2
    eager: 3 # rarer still, as it costs its victim the round
    do:
      - cheat: forced-slap
      - empty_slap: target
      - set: {player.victim: target, player.victim_drew: target.taken}
  accuse:
    clause: B35
    text: >-
      Accuse a player of cheating in or since their last turn. Whoever is in the wrong draws {cheat_penalty}.
    who: anyone
    takes: {target: player, offence: offence}
    useful: target.witness == player and offence == target.guilty_of
    prefer: 800 # before any play, after which it may be too late
    eager: 80 # a witness usually speaks up
    do:
      - if: target.guilty_of == offence
        then:
          - say: "{target} is caught: {offence}."
          - convict: {player: target, accuser: player}
        else:
          - say: "{target} is not guilty of {offence}, or not since their last turn."
          - take: {count: cheat_penalty, cause: target}

rules:
  no-early-cheating:
    clause: [B6, B35]
    text: Play waits until every player has typed `ready`.
    forbid: [move double, move fake]
    if: not play_has_begun
  an-honest-last-card:
    clause: B35
    text: Your last card must be laid honestly.
    forbid: [move double, move fake, move hide]
    if: count(player.hand) <= (2 if move == double else 1)
  one-knock-a-round:
    clause: B35
    text: You may knock a hand only once a round.
    forbid: move knock
    if: player.victim != none
  got-away-with-it:
    clause: B35
    text: A cheat who takes their next turn, by a slap too, has got away with it.
    before: [move play, move play-seven, move draw, move trade, slap_down]
    do:
      - set: {player.guilty_of: none, player.witness: none}
  smuggled-face-down:
    clause: B35
    text: A card that went down under another cannot be seen in the pile.
    forbid: sees
    if: card in smuggled
  smuggled-no-more:
    clause: B35
    text: It is an ordinary card again once the pile has refilled the deck.
    after: refill
    do:
      - set: {smuggled: []}

examples:
  - name: a second card goes down unseen
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R3 W Y1 Y2, Bo: G1 G2}, pile: R5}
    steps:
      - Ann: double R3 W
      - expect: {top: R3, count: {Ann: 2}, hidden: {Bo: W}}
