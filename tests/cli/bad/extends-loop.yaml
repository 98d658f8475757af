name: A loop
extends: parts/round-again.yaml
