name: Broken
for: ../race.yaml
options:
  fatal: {type: number, default: 1}
rules:
  by-zero:
    text: One rank divides by zero.
    after: lay
    do: [{set: {floor: floor + 0 / (floor - fatal)}}]
