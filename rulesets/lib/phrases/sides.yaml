name: Phrases of games with sides
text: For a game in which `side(player)` is a player and those who win with them.

phrases:
  perk:
    wins the game:
      do:
        - if: any p in in_match where p in <who>
          end_match: each p in in_match where (any q in side(p) where q in <who>)
          because: a house rule
