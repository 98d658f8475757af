name: A tab
for: ../tiny.yaml
rules:
	fine:
