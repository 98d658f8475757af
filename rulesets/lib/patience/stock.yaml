name: The stock
# A game names this before lib/patience, so that the waste is drawn beside the stock.
zones:
  deck: {shown: Stock, laid_out: stack}
  waste: {seen_by: top, laid_out: stack, text: The cards turned up from the stock.}
