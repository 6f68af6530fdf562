id: gin/undercut
title: Undercut
game: gin
picture: 9D 4C
note:
  aim: The children see that the knocker loses unless their deadwood is lower, and score the difference plus 25.
  question: Why is an undercut more likely late in the round than early?
  mistake: Thinking that the knocker always wins, or wins when the deadwood is equal.
steps:
  - say: Mikkel knocks with 9 points of deadwood. But the one who knocks does not always win!
    position:
      hands: [2H 3H 4H 7C 7D 7S JS QS KS 4C, 3S 4S 5S 10C 10D 10H 6C 6D 6H 9D 8C]
      discard: QD
      turn: 2
      phase: play
    show: [knock 8C]
    open-hands: yes
  - ask: How many points is your deadwood?
    open-hands: yes
    answer: deadwood
    hints: [You have three melds. Which card is left over?]
    praise: Just 4. That is less than Mikkel’s 9!
  - task: Nothing fits his melds. Press Done, and see who wins!
    open-hands: yes
    goal: done
    solution: [done]
    praise: You got under the one who knocked, so you win! That is called an undercut.
  - say: You get the difference, 9 − 4. An undercut gives a bonus of 25 too!
    sum: round-points
  - task: He has 7 in deadwood, and you have 11. Lay off to get less than him, and press Done.
    position:
      hands: [4D 5D 6D 7D QC QH QS 9C AH AS, 6C 7C 8C JD JH JS 2H 2S 2D 7H KD]
      discard: 10S
      turn: 2
      phase: play
    show: [knock KD]
    open-hands: yes
    goal: won
    hints: [Which of your deadwood fits his run?, Is there anything more to lay off?]
    solution: [add 9C to 2, done]
    traps:
      - when: done
        say: Wait, you still have more deadwood than Mikkel! One of your cards fits his run.
  - ask: Mikkel has 7, and you have only 2. How many points do you get, with the bonus?
    sum: round-points
    answer: round-points
    hints: [First work out 7 − 2. Then add 25.]
    traps:
      - when: 5
        say: That is the difference. Now add the 25 for the undercut!
  - ask: You have 8 in deadwood, and so has Mikkel. Who do you think wins?
    position:
      hands: [AD 2D 3D 6C 6H 6S JC QC KC 8H KS, 9D 10D JD QD 4C 4H 4S 5H 2C AS]
      discard: 9S
      phase: play
    show: [knock KS]
    open-hands: yes
    answer: {seat: 2}
    hints: [The one who knocks must have the least. Is 8 less than 8?]
    why: A tie is an undercut too. The one who knocks must have less, so Mikkel wins.
  - say: The difference is 0, but Mikkel still gets the bonus.
    show: [done]
    open-hands: yes
    sum: round-points
  - task: Take a peek, Mikkel has 6 points of deadwood. Knock so that he cannot undercut you!
    position:
      hands: [3S 4S 5S 8C 8D 8H JH QH KH 7D 4C, 10C 10D 10S 5C 5D 5H KC KD KS 6H]
      discard: 9S
      phase: play
    open-hands: yes
    goal: [knocked, {deadwood: least}]
    hints: [You must have less than 6. Which of your two deadwood cards should you keep?]
    solution: [knock 7D]
    after: [done]
    traps:
      - when: knock 4C
        say: Then you have 7, and Mikkel undercuts you with 6. Keep the lower card!
      - when: discard 7D
        say: That is the right card, but you forgot to knock! Pick it, and then press Knock.
    praise: 4 is less than 6, so you win! Always knock with as little deadwood as you can.
