# check settings.yaml --set hand_size=9 --set speed=fats --set hnad_size=2
name: Settings that do not fit
extends: ../tiny.yaml
options:
  speed: {one_of: [fast, slow], default: fast}
rules:
  slow:
    text: A slow game has no points.
    adjust: points
    if: speed == slow
    to: 0
