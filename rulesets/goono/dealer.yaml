name: The dealer
text: The powers of a dealer who owns the deck.
extends: goono/round

options:
  dealer_owns_deck:
    clause: G39
    text: >-
      Whether the dealer sets the hand size, and may end the match, eject a player and override a table
      shuffle.
    type: yes/no
    default: yes

words:
  ending: [ended by the dealer]

variables:
  chosen_size: {type: number, reset: match, text: "The hand size that the dealer gave when asked, or 0."}

values:
  owns_deck:
    clause: G39
    text: Whether this player is the dealer, and owns the deck.
    takes: [player]
    is: dealer_owns_deck and player == dealer
    refusal: Only a dealer who owns the deck may do that.

moves:
  end:
    clause: G40
    text: As the dealer, end the match now. The scores so far decide it.
    who: anyone
    conduct: yes
    if: owns_deck(player)
    do:
      - finish_match: ended by the dealer
  eject:
    clause: G41
    text: As the dealer, put a player out of the match.
    who: anyone
    conduct: yes
    takes: {target: {type: player, from: in_match - player}}
    if: owns_deck(player)
    do:
      - knock_out: target

rules:
  dealer-is-asked:
    clause: G39
    text: A dealer who owns the deck is asked for the hand size, unless they are a bot.
    before: deal
    if: dealer_owns_deck and is_person(dealer)
    do:
      - let: {usual: hand_size if chosen_size == 0 else chosen_size}
      # Other rules may deal some players more, so count down to the largest size that leaves a card to turn.
      - set: {chosen_size: count(deck)}
      - while: chosen_size > 1 and cards_to_deal >= count(deck)
        do:
          - add: {chosen_size: -1}
      - if: chosen_size == count(deck) # then another rule has fixed the whole deal
        then:
          - set: {chosen_size: usual}
          - stop
      - ask: dealer
        question: How many cards each?
        from: range(1, chosen_size)
        default: min(usual, chosen_size)
        prefer: 0 - abs(choice - usual)
      - set: {chosen_size: answer}
  dealer-sets-hand-size:
    clause: G39
    text: A dealer who owns the deck sets the hand size. Otherwise it is 7.
    adjust: deal_size
    if: chosen_size > 0 or not dealer_owns_deck
    to: chosen_size if dealer_owns_deck else 7
  hand-shuffled-in:
    clause: G41
    text: The hand of a player who is put out is shuffled into the deck.
    after: knock_out
    do:
      - shuffle: deck
