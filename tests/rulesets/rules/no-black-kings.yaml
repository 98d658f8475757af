for: goono
rules:
  no-black-kings: {text: A black King may not be laid., forbid: can_lay, if: card.rank == K and card.colour == black}
