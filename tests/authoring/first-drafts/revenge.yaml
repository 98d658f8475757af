# By the time that `plus` is asked, `top` is the card itself, so every draw card counts double.
for: uno
rules:
  revenge:
    text: A draw card laid directly on another counts double.
    adjust: plus
    if: top.rank in ["+2", "W+4"]
    to: 2 * value
