name: The constitution
text: The table votes on its rules, and the dealer may set terms on a seat.
extends: [goono/round, lib/voting]

variables:
  reviewed: {type: rules, reset: match, text: The terms that have been put to the vote again this round.}

values:
  may_set_terms:
    clause: G42
    text: Whether this player may set a rule as terms.
    takes: {player: player, rule: rule}
    is: player == dealer and rule.target != none and rule.target != dealer
    refusal: Only the dealer sets terms, and on one other player, as in `terms open-hand PLAYER`.
  are_terms:
    text: Whether a rule in force was set by the dealer as terms.
    takes: {rule: rule}
    is: rule.label == "terms"

moves:
  terms:
    clause: G42
    text: As the dealer, set a rule on one player's seat for the match. Half of the others must agree.
    who: anyone
    conduct: yes
    takes: {rule: new rule}
    if: may_set_terms(player, rule) and only_adds(rule) and aimed_at_the_table(rule)
    do:
      - vote: Shall {rule.target} play on these terms?
        voters: players - dealer - rule.target
        share: half
        bots: welcomes(voter, rule)
        then:
          - {enact: rule, until: match, proposer: player, label: terms}

rules:
  bots-vote-by-hands:
    clause: [G49, G50]
    text: The sensible bot is against a rule aimed at its side, and against change while it has fewest cards.
    adjust: welcomes
    to: >-
      voter not in side(rule.target) if rule.target != none
      else (any p in others(voter) where count(p.hand) <= count(voter.hand))
  terms-may-end:
    clause: [G43, G51]
    text: Terms can be repealed, as extra rules can. An amendment cannot.
    allow: may_repeal
    if: are_terms(rule)
  terms-are-voted-on-again:
    clause: G43
    text: To `repeal` terms is to take their vote again, and a yes keeps them.
    instead_of: move repeal
    if: are_terms(rule)
    do:
      - add: {reviewed: rule}
      - vote: Shall {player} still play on the terms of {rule}?
        voters: players - rule.proposer - player
        share: half
        bots: welcomes(voter, rule)
        else:
          - repeal: rule
  terms-carry-over:
    clause: G43
    text: >-
      Terms carry over. From the next round on, the player whom they bind may ask to `repeal` them, once a
      round.
    forbid: move repeal
    if: are_terms(rule) and (player != rule.target or round == rule.since or rule in reviewed)
  terms-come-up-again:
    clause: G43
    text: Terms that were kept may be put to the vote again in the next round.
    before: between_rounds
    do:
      - set: {reviewed: []}
