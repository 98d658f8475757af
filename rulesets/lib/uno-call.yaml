name: The UNO call
text: A player down to one card calls `uno`, or may be caught.
extends: lib/shedding

variables:
  unannounced: {type: players, text: Those who are down to one card and may be caught.}
  lone_card: {type: card, per: player, text: "A player's only card, so that any change of hand is noticed."}
  early_caller: {type: player, text: "Who called on their turn, ahead of their play."}
  just_called: {type: yes/no, text: Whether that call is the move being made.}

values:
  only_card:
    text: A player's card, if they hold just one.
    takes: [player]
    is: first(player.hand) if count(player.hand) == 1 else none
  catchable:
    text: Whether a player is down to one card and has not called.
    takes: [player]
    is: player in unannounced and count(player.hand) == 1
  catches_cut_in: {text: Whether a player may be caught while a question is open., is: no}
  may_catch:
    text: Whether a player may try to catch this one.
    takes: {player: player, target: player}
    is: catchable(target)
    refusal: "{target} is safe: only a player with one card who has not called UNO can be caught."

actions:
  call_uno:
    text: A player who holds one card is safe until their hand changes. One on turn may call ahead of a play.
    takes: [player]
    do:
      - set: {unannounced: unannounced - player, player.lone_card: only_card(player)}
      - {if: player == turn and count(player.hand) > 1, set: {early_caller: player, just_called: yes}}
  notice_hand:
    text: The table sees that a hand has changed. If it is down to one card, its player may be caught.
    takes: [player]
    do:
      - set: {unannounced: unannounced - player, player.lone_card: only_card(player)}
      - {if: count(player.hand) == 1, add: {unannounced: player}}
  caught:
    text: A player is caught. A game may still let them off, so count catches after `pay_for_catch`.
    takes: {player: player, catcher: player}
    do: [pay_for_catch]
  pay_for_catch:
    text: A catch stands. The player pays for not calling, and only once, even if there was nothing to draw.
    takes: {player: player, catcher: player}
    do:
      - take: {count: 2, reason: fine, cause: catcher}
      - set: {unannounced: unannounced - player}
  close_catching:
    text: It is too late to catch anyone who is down to one card now.
    do:
      - set: {unannounced: []}

moves:
  uno:
    text: Call UNO when you are down to one card, or just before the play that leaves you one.
    who: anyone
    interrupts: not asked
    useful: count(unannounced) > 0 and catchable(player)
    prefer: 1000 # before anything else
    eager: 85 # bots sometimes forget, as people do
    do: [call_uno]
  catch:
    text: Catch a player who has one card and has not called UNO.
    who: anyone
    interrupts: catches_cut_in and not asked
    takes: {target: player}
    if: may_catch(player, target)
    useful: count(unannounced) > 0 and catchable(target)
    prefer: 900 # before anything but one's own call
    eager: 40 # so that a slow caller often gets away with it
    do:
      - caught: {player: target, catcher: player}

rules:
  down-to-one:
    text: A player who comes down to one card must call `uno`. A call lasts only until their hand changes.
    whenever: player.lone_card != only_card(player)
    do: [notice_hand]
  early-call:
    text: A call made on your turn protects you if your very next move is a play that leaves you one card.
    before: resolve
    if: player == early_caller and count(player.hand) == 1
    do: [call_uno]
  early-call-spent:
    text: Any other move of yours spends that call.
    after: any move
    if: player == early_caller
    do:
      - set: {early_caller: player if just_called else none, just_called: no}
  early-call-lapses:
    text: So does the end of the turn.
    before: start_turn
    do:
      - set: {early_caller: none}
