name: Blocked
for: ../race.yaml
rules:
  no-way-past:
    text: Nobody may pass on a 10.
    forbid: move pass
    if: floor == 10
