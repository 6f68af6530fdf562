id: rummikub/scoring
title: Count the points
game: rummikub
picture: 13R 2B JO
note:
  aim: The children count a rack, with 30 for a joker, and see that the winner gains what the others lose.
  question: Add up everybody's points after a round with one winner. Why is the answer always 0?
  mistake: Saving the joker too long, or counting it as the tile it could have been.
steps:
  - task: The first with an empty rack wins the round. Play your last tiles!
    position: {hands: [7Y 7R 7K, 2R 5B 10K], table: [10B 11B 12B], down: [1, 2]}
    goal: went-out
    hints: [What is the same about your three tiles?]
    solution: [table 10B 11B 12B / 7R 7Y 7K]
    traps:
      - when: draw
        say: You do not need a new tile. You can get rid of all you have!
  - say: Mikkel adds up the numbers on his rack. He loses 17 points, and you gain 17.
    sum: {points: 2}
  - ask: Another time, you are left with these tiles. How many points do you lose?
    cards: 11R 4K 3Y
    answer: points
    hints: [Each tile counts its own number. Start with the biggest.]
  - ask: A joker left on your rack costs 30 points! How many do you lose now?
    cards: JO 5B 2R
    answer: points
    hints: ["Start at 30, and count on."]
  - task: Mikkel has only one tile left. Quick, play the tile that would cost you most!
    paper: Mikkel has only one tile left. Draw a line from your costliest tile to a place on the table.
    position: {hands: [13Y 4K JO 1R, 9K], table: [5B 6B 7B, 10R 10Y 10K], down: [1, 2]}
    goal: {played: JO}
    hints: [Which tile costs even more than 13?]
    solution: [table 5B 6B 7B JO / 10R 10Y 10K]
    praise: Phew! Now the joker cannot cost you 30 points.
  - task: Now Hanna is playing too. Empty your rack, and win!
    position: {hands: [12K 2Y, 4R 6B, 1K 7Y], table: [3Y 4Y 5Y, 12R 12B 12Y], down: [1, 2, 3]}
    goal: went-out
    hints: [Where on the table does each of your tiles fit?]
    solution: [table 2Y 3Y 4Y 5Y / 12R 12B 12Y 12K]
    traps:
      - when: draw
        say: You do not need a new tile. You can get rid of all you have!
  - ask: You gain all that Mikkel and Hanna lose. How many points do you get?
    answer: round-points
    hints: ["Add up Mikkel’s numbers, and then Hanna’s. How much is that together?"]
  - task: Here the pool is empty, and none of your tiles fit. Then you must pass, so tap Pass.
    position: {hands: [1R 3K, 9Y], table: [5B 6B 7B, 11R 11Y 11K], down: [1, 2], rest: out}
    goal: passed
    solution: [pass]
    arrow: yes
    after: [pass]
  - say: When everybody passes, the rack that counts least wins. Yours counts 4, and Mikkel’s counts 9.
  - ask: You gain the difference between the two racks. How many points is that?
    answer: round-points
    hints: [Count on from 4 to 9. How many steps is that?]
    why: Take the small sum away from the big one. What is 9 − 4?
    praise: Yes! You gain 5 points, and Mikkel loses 5.
  - task: Many play with a clock, and get one minute for a turn. It is running now, so play a tile!
    position: {hands: [2K 8B 13R, 9Y 4R 1B], table: [5B 6B 7B, 11R 11Y 11K], down: [1, 2], options: {seconds: 60}}
    clock: yes
    goal: played
    hints: [What comes after the blue 7?]
    solution: [table 5B 6B 7B 8B / 11R 11Y 11K]
    praise: You made it in time!
  - ask: What happens if the time runs out while you are moving tiles?
    paper: You play with a clock. What happens if the time runs out while you are moving tiles?
    choices: [You lose the round, They go back and you draw]
    answer: {choice: 2}
    why: The table is put back as it was, and you draw one tile. That is all!
