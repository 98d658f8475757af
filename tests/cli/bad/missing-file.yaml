name: A misspelt file
extends: ../tniy.yaml
