id: gin/laying-off
title: Lay off cards
game: gin
picture: 4S 5S 6S 7S
note:
  aim: When the other player knocks, the children add every card that fits the knocker’s melds.
  question: Why can it pay to lay off a card from a meld of your own?
  mistake: Pressing Done too soon, or missing a card that fits only after another one.
steps:
  - say: This time Mikkel knocks! He puts his melds on the table.
    position:
      hands: [2C 3C 4C JD JH JS 8H 9S 6D 2S, 5H 6H 7H QC QD QH QS AC AD 3S KD]
      discard: 10C
      turn: 2
      phase: play
    show: [knock KD]
  - task: You may add cards to his melds, and that is called laying off. Put [8H] on his run.
    goal: {added: 8H}
    solution: [add 8H to 1]
    traps:
      - when: done
        say: Not so fast! You can still lay off, and then Mikkel gets fewer points.
    arrow: yes
    praise: Now [8H] is not deadwood any more. You saved 8 points!
  - task: Nothing else fits. Tap Done.
    goal: done
    solution: [done]
    arrow: yes
    praise: You laid off all you could. Mikkel still has less deadwood, so he wins this round.
  - say: Mikkel gets 12 points. If you had kept [8H], he would have got 20!
    sum: round-points
  - task: Lay off all the cards that fit his melds.
    position:
      hands: [2H 3H 4H 7C KS 9H 8D 6S 5C QH, 3D 4D 5D 6D 7D KC KD KH AS 2C JS]
      discard: 10S
      turn: 2
      phase: play
    show: [knock JS]
    goal: {laid-off: all}
    hints: [Which card is missing from his set?, Can you make his run longer?]
    solution: [add KS to 2, add 8D to 1]
  - task: One card can make room for the next. Lay off two cards on Mikkel’s run!
    position:
      hands: [10C 10D 10H 4S 5S 2H 9D KC 7H 3C, 6S 7S 8S JC JD JH JS AH 2D 4C QD]
      discard: 8C
      turn: 2
      phase: play
    show: [knock QD]
    goal: {added: 2}
    hints: [Which card comes just before the six?, Which card comes just before the five?]
    solution: [add 5S to 1, add 4S to 1]
    traps:
      - when: done
        say: Not so fast! You can still lay off, and then Mikkel gets fewer points.
      - when: gap
        say: That leaves a gap. Lay off [5S] first, and then [4S] will fit.
    praise: First the five, and then the four. Clever!
  - task: You may lay off from your own melds too. Can you get rid of [10H]?
    position:
      hands: [9C 9D 9H 9S 10H 2C 5D KS 4S QC, 6H 7H 8H JC JD JS AC AD 2S 3D KD]
      discard: 5C
      turn: 2
      phase: play
    show: [knock KD]
    goal: {added: 10H}
    hints: [Which card must go on his run before the ten? Can your set spare it?, What comes after the nine?]
    solution: [add 9H to 1, add 10H to 1]
    traps:
      - when: done
        say: Not so fast! You can still lay off, and then Mikkel gets fewer points.
    praise: You saved 10 points, and your three nines are still a set!
  - ask: Are you allowed to lay off [4D] on Mikkel’s run?
    paper: You have knocked, and your [4D] fits Mikkel’s run. Are you allowed to lay it off?
    position:
      hands: [8C 9C 10C JC KD KH KS 4D 2S AH QH, 5D 6D 7D 3C 3H 3S 9H 8S 6H JD]
      discard: 5S
      phase: play
    show: [knock QH]
    open-hands: yes
    light: 4D 5D 6D 7D
    answer: no
    hints: ["Who lays off, the one who knocks or the other one?"]
    why: The one who knocks may not lay off. Only the other player may.
