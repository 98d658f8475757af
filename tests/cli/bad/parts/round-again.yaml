name: Round again
extends: ../extends-loop.yaml
