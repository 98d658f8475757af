name: Table talk
text: Players may talk to the table or to one another, and show their hands.

moves:
  say:
    text: Say something to everyone.
    who: anyone
    conduct: yes
    takes: {message: text}
  tell:
    text: Say something to one player.
    who: anyone
    conduct: yes
    secret: yes
    takes: {target: player, message: text}
    do:
      - {say: "{player} tells {target}: {message}", to: "[player, target]"}
  show:
    text: Show your hand to one player.
    who: anyone
    conduct: yes
    takes: {target: player}
    do:
      - {reveal: player.hand, to: target, saying: "{player} shows you"}
