name: The constitution
text: How the table makes rules while it plays, and unmakes them.
extends: goono/round

options:
  constitution:
    clause: G51
    text: A finished constitution is amended by two thirds, and a draft by half.
    one_of: [finished, draft]
    default: finished

variables:
  reviewed: {type: rules, reset: match, text: The terms that have been put to the vote again this round.}

values:
  only_adds:
    clause: G51
    text: Whether a rule leaves all of the constitution standing.
    takes: {rule: rule}
    is: not rule.amends
    refusal: That rule removes or replaces part of the constitution, so it takes `amend`.
  aimed_at_the_table:
    text: Whether a rule is aimed at nobody, or at a player who is still in the match.
    takes: {rule: rule}
    is: rule.target == none or rule.target in in_match
    refusal: "{rule.target} is out of the match."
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
  welcomes:
    text: >-
      How the sensible bot votes on a rule. It is against one aimed at its side, and against change while it
      leads.
    takes: {voter: player, rule: rule}
    is: >-
      voter not in side(rule.target) if rule.target != none
      else (any p in others(voter) where count(p.hand) <= count(voter.hand))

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
  propose:
    clause: [G49, G50]
    text: >-
      Propose an extra rule for this round. It takes half of all players, and the yes of anyone it is aimed
      at.
    who: anyone
    conduct: yes
    takes: {rule: new rule}
    if: only_adds(rule) and aimed_at_the_table(rule)
    do:
      - vote: Shall {rule} stand until the round ends?
        share: half
        consent: rule.target
        bots: welcomes(voter, rule)
        then:
          - {enact: rule, until: round, proposer: player, label: extra rule}
  amend:
    clause: G51
    text: Change the constitution for good. It takes two thirds of all players, or half while it is a draft.
    who: anyone
    conduct: yes
    takes: {rule: new rule}
    if: aimed_at_the_table(rule)
    do:
      - vote: Shall {rule} be written into the constitution?
        share: half if constitution == draft else "two thirds"
        bots: welcomes(voter, rule)
        then:
          - {enact: rule, until: good, proposer: player, label: amendment}
  repeal:
    clause: [G43, G49, G50]
    text: >-
      Ask to end an extra rule, or your own terms. It takes half, or everyone if the extra rule is aimed at a
      player.
    who: anyone
    conduct: yes
    takes: {rule: rule}
    do:
      - if: are_terms(rule)
        then:
          - add: {reviewed: rule}
          - vote: Shall {player} still play on the terms of {rule}?
            voters: players - dealer - player
            share: half
            bots: welcomes(voter, rule)
            else:
              - repeal: rule
        else:
          - vote: Shall {rule} be repealed?
            share: half if rule.target == none else "all"
            bots: not welcomes(voter, rule)
            then:
              - repeal: rule

rules:
  amendments-stand:
    clause: G51
    text: Only extra rules and terms can be repealed. An amendment is for good.
    forbid: move repeal
    if: rule.until != round and not are_terms(rule)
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
