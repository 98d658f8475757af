name: Unquoted
for: ../tiny.yaml
rules:
  greeting:
    text: Note: everyone is greeted.
    after: set_upp
    do:
      - say: {dealer} deals.
      - shufle: deck
