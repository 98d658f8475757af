name: A missing colon
for: ../tiny.yaml
rules:
  fine:
    text: Take two.
    after lay
    do: [take]
