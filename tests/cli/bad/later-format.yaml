format: 2
name: From the future
for: ../tiny.yaml
