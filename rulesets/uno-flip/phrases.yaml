name: Phrases of the UNO Flip pack

phrases:
  terms:
    numbered: card.rank <= 9
  card:
    "{colours}": {is: card.suit == <colours>}
  singular:
    wild: {is: card.suit == none, prefer: 1, settles: A wild draw card is a wild too., unlisted: yes}
  plural:
    wilds: {is: card.suit == none, reads: wild, prefer: 1, settles: A wild draw card is a wild too.}
