name: Bad indentation
for: ../tiny.yaml
rules:
  fine:
    text: Take two.
   after: lay
