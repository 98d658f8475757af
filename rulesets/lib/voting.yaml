name: Voting on rules
text: How the table makes rules while it plays, and unmakes them.

options:
  constitution:
    text: A finished constitution is amended by two thirds, and a draft by half.
    one_of: [finished, draft]
    default: finished

values:
  only_adds:
    text: Whether a rule leaves all of the constitution standing.
    takes: {rule: rule}
    is: not rule.amends
    refusal: That rule removes or replaces part of the constitution, so it takes `amend`.
  aimed_at_the_table:
    text: Whether a rule is aimed at nobody, or at a player who is still in the match.
    takes: {rule: rule}
    is: rule.target == none or rule.target in in_match
    refusal: "{rule.target} is out of the match."
  may_repeal:
    text: Whether a rule in force is of a kind that can be repealed.
    takes: {rule: rule}
    is: rule.until == round
  welcomes:
    text: How the sensible bot votes. It is against a rule aimed at itself, and against change while it leads.
    takes: {voter: player, rule: rule}
    is: >-
      voter != rule.target if rule.target != none
      else (any p in others(voter) where standing(p) >= standing(voter))

actions:
  vote_to_amend:
    text: The table votes on writing a rule into the constitution.
    takes: {player: player, rule: rule}
    do:
      - vote: Shall {rule} be written into the constitution?
        share: half if constitution == draft else "two thirds"
        bots: welcomes(voter, rule)
        then:
          - {enact: rule, until: good, proposer: player, label: amendment}

moves:
  propose:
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
    text: Change the constitution for good. It takes two thirds of all players, or half while it is a draft.
    who: anyone
    conduct: yes
    takes: {rule: new rule}
    if: aimed_at_the_table(rule)
    do: [vote_to_amend]
  keep-for-good:
    text: Make an amendment of an extra rule that is in force.
    typed: amend
    who: anyone
    conduct: yes
    takes: {rule: rule}
    if: rule.until == round
    refusal: "{rule} is already in force, and only an extra rule can be made an amendment."
    counts_as: {amend: {rule: rule}}
  repeal:
    text: Ask to end a rule that was voted in. It takes half, or everyone if it is aimed at a player.
    who: anyone
    conduct: yes
    takes: {rule: rule}
    do:
      - vote: Shall {rule} be repealed?
        share: half if rule.target == none else "all"
        bots: not welcomes(voter, rule)
        then:
          - repeal: rule

rules:
  amendments-stand:
    text: An amendment is for good, and cannot be repealed.
    forbid: move repeal
    if: not may_repeal(rule)
