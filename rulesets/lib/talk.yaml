name: Table talk
text: Players may talk to the table or to one another, and show their hands.

actions:
  speak:
    text: A player has said something, aloud or in a whisper. Normally nothing follows.
    takes: [player]

moves:
  say:
    text: Say something to everyone.
    who: anyone
    interrupts: yes
    conduct: yes
    takes: {message: text}
    do: [speak]
  tell:
    text: Say something to one player.
    who: anyone
    interrupts: yes
    conduct: yes
    seen_as: ""
    takes: {target: player, message: text}
    do:
      - {say: "{player} tells you: {message}", to: target}
      - {say: "{player} whispers to somebody.", to: seats - player - target}
      - speak
  show:
    text: Show your hand to one player.
    who: anyone
    interrupts: yes
    conduct: yes
    takes: {target: player}
    do:
      - {reveal: player.hand, to: target, saying: "{player} shows you"}
