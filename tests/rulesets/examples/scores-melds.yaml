# Deadwood is from OpenSpiel 2.0.2.
examples:
  - name: deadwood 1
    ruleset: gin-rummy
    players: [Ann, Bo]
    given: {hand: {Ann: 6C 6S 3S 3D 4S 3C 4H 5D 5H 4D, Bo: 10H 7S 7C QS 2H 8H AD QD QC AC}}
    steps:
      - expect: {that: "deadwood(Ann.hand) == 22"}
  - name: show 1
    ruleset: cribbage
    players: [Ann, Bo]
    given: {hand: {Ann: 10S JD 8S 9S, Bo: JH}}
    steps:
      - expect: {that: "hand_points(Ann.hand, first(Bo.hand)) == 10"}
  - name: deadwood 2
    ruleset: gin-rummy
    players: [Ann, Bo]
    given: {hand: {Ann: 6S 8C 8D 6D 7S 9D 9S 5H 8H 7H, Bo: JH 2H 3H JS 9H 8S JD AD JC AH}}
    steps:
      - expect: {that: "deadwood(Ann.hand) == 49"}
  - name: show 2
    ruleset: cribbage
    players: [Ann, Bo]
    given: {hand: {Ann: 4H AD KD 4D, Bo: 9H}}
    steps:
      - expect: {that: "hand_points(Ann.hand, first(Bo.hand)) == 6"}
  - name: deadwood 3
    ruleset: gin-rummy
    players: [Ann, Bo]
    given: {hand: {Ann: 10S 10D 8D 8H 10H 7C 9C 9D 9S 7S, Bo: KC AD 4H 3S QD KS 2D 5C AH 2C}}
    steps:
      - expect: {that: "deadwood(Ann.hand) == 30"}
  - name: show 3
    ruleset: cribbage
    players: [Ann, Bo]
    given: {hand: {Ann: 2S 5C 4D 2H, Bo: 3D}}
    steps:
      - expect: {that: "hand_points(Ann.hand, first(Bo.hand)) == 10"}
  - name: deadwood 4
    ruleset: gin-rummy
    players: [Ann, Bo]
    given: {hand: {Ann: 5C QH 9C 4D 10H 7S AD 4H QD 7D, Bo: 3H AS 3S 9S JC 9H JH 5H JD KC}}
    steps:
      - expect: {that: "deadwood(Ann.hand) == 67"}
  - name: show 4
    ruleset: cribbage
    players: [Ann, Bo]
    given: {hand: {Ann: 6D 4H 4S 4C, Bo: 5C}}
    steps:
      - expect: {that: "hand_points(Ann.hand, first(Bo.hand)) == 21"}
