for: lib/uno-family
rules:
  no-green: {text: No green card may be laid., forbid: can_lay, if: card.suit == green}
