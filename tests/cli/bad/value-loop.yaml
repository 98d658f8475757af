name: Values that lead back to themselves
for: ../tiny.yaml
values:
  hen: egg + 1
  egg: hen + 1
