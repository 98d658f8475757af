name: The table
text: What the players may do about peeking, luck and bad shuffles.
extends: [goono/dealer, lib/talk]

values:
  rival_of:
    text: How the sensible bot judges a player. It turns on an opponent who holds no more cards than it does.
    takes: {voter: player, target: player}
    is: voter not in side(target) and count(target.hand) <= count(voter.hand)

moves:
  accuse:
    clause: G44
    text: Accuse a player of going round the table to peek. If half of the others agree, they draw 2.
    who: anyone
    conduct: yes
    takes: {target: player}
    do:
      - vote: Did {target} go round the table to peek?
        voters: others(target)
        share: half
        bots: rival_of(voter, target)
        then:
          - take: {count: 2, player: target, cause: player}
  tradeoff:
    clause: G45
    text: >-
      Call a player's cards too lucky. If two thirds of the others agree, they get a new hand, one card
      larger.
    who: anyone
    conduct: yes
    takes: {target: player}
    do:
      - vote: Must {target} trade their hand for a new one, one card larger?
        voters: others(target)
        share: two thirds
        bots: rival_of(voter, target)
        then:
          - let: {held: count(target.hand)}
          - {put: held, from: target.hand, on: deck}
          - shuffle: deck
          - say: The hand of {target} is shuffled into the deck.
          - take: {count: held + 1, player: target, reason: deal, cause: player}
  redeal:
    clause: G47
    text: Call the shuffle bad. If half of all players agree, the round is dealt again.
    who: anyone
    conduct: yes
    do:
      - vote: Shall this round be dealt again?
        share: half
        bots: any p in players where p not in side(voter) and count(p.hand) < count(voter.hand)
        then:
          - end_round: again
  table-shuffle:
    clause: G48
    text: Between rounds, call for everyone to shuffle the cards together.
    who: reaction
    conduct: yes
    do:
      - if: dealer_owns_deck
        then:
          - ask: dealer
            question: Do you allow the table shuffle?
            from: [allow, override]
            prefer: 1 if choice == allow else 0
          - if: answer == override
            then: [stop]
      - ask: in_match
        question: Do you join in the shuffle?
      # Every deal begins with a shuffle of all the cards.
      - say: All the cards are shuffled on the table.

rules:
  the-break:
    clause: G48
    text: Between rounds anyone may call one `table-shuffle`, which a dealer who owns the deck may override.
    after: between_rounds
    do:
      - pause: Anyone may call a table-shuffle before the next deal.
        for: [table-shuffle]
