name: A missing dash
for: ../tiny.yaml
rules:
  fine:
    text: Take two.
    after: lay
    do:
      take: 2
