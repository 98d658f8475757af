name: Phrases of the standard pack

phrases:
  sort:
    face card:
      also: ["(face|picture|court|royal) card(s)", "face(s)", "picture(s)", "royal(s)"]
      is: card.rank in [J, Q, K]
      settles: Face cards are Jacks, Queens and Kings.
  trait:
    counts as a {suit} card: {settles: "It keeps its colour, and is still typed as it is printed."}
