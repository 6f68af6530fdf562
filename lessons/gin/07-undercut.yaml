id: gin/undercut
title: Undercut
game: gin
picture: 9D 4C
note:
  aim: The children see that the knocker loses unless their deadwood is lower, and score the difference plus 25.
  question: Why is an undercut more likely late in the round than early?
  mistake: Thinking that the knocker always wins, or wins when the deadwood is equal.
steps:
  - say: Mikkel knocks, and his deadwood counts 9. But the one who knocks does not always win!
    position:
      hands: [2H 3H 4H 7C 7D 7S JS QS KS 4C, 3S 4S 5S 10C 10D 10H 6C 6D 6H 9D 8C]
      discard: QD
      turn: 2
      phase: play
    show: [knock 8C]
    open-hands: yes
  - ask: How much does your deadwood count?
    open-hands: yes
    answer: deadwood
    hints: [You have three melds. Which card is left over?]
    praise: Just 4 points. That is less than Mikkel’s 9!
  - task: Nothing fits his melds. Tap Done, and see who wins!
    open-hands: yes
    goal: done
    solution: [done]
    praise: You got under the one who knocked, so you win! That is called an undercut.
  - say: You get the difference, 9 − 4. An undercut gives a bonus of 25 points too!
    sum: round-points
  - task: His deadwood counts 7, and yours counts 11. Lay off to get under him, and tap Done.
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
  - ask: Mikkel’s deadwood counts 7, and yours only 2. How many points do you get, with the bonus?
    sum: round-points
    answer: round-points
    hints: [First work out 7 − 2. Then add 25.]
    traps:
      - when: 5
        say: That is the difference. Now add 25 points for the undercut!
  - ask: Your deadwood counts 8, and so does Mikkel’s. Who do you think wins?
    paper: You knock, and you both have deadwood that counts 8. Circle the winner.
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
  - task: Take a peek, Mikkel’s deadwood counts 6. Knock so that he cannot undercut you!
    position:
      hands: [3S 4S 5S 8C 8D 8H JH QH KH 7D 4C, 10C 10D 10S 5C 5D 5H KC KD KS 6H]
      discard: 9S
      phase: play
    open-hands: yes
    goal: [knocked, {deadwood: least}]
    hints: [You must have less than 6 points. Which of your two deadwood cards should you keep?]
    solution: [knock 7D]
    after: [done]
    traps:
      - when: knock 4C
        say: Then you have 7 points, and Mikkel undercuts you with 6. Keep the lower card!
      - when: discard 7D
        say: That is the right card, but you forgot to knock! Pick it, and then tap Knock.
    praise: 4 is less than 6, so you win! Always knock with as little deadwood as you can.
