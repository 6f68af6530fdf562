id: rummikub/tactics
title: What to hold back
game: rummikub
picture: JO 8R 9R
note:
  aim: The children save a joker and a tile that can be played at any time, and stop holding back when somebody is nearly out.
  question: When is a joker worth more on your rack than on the table? When is it dangerous?
  mistake: Adding a joker to a meld just to get rid of one tile, or keeping it when somebody has few tiles left.
steps:
  - say: You need not play all that you can. A joker that is only added to a meld is a gift to the others!
    position: {hands: [JO 7Y 2K 12B 9R, 1R 3B 5K 8Y 13R 2B 6K 11Y 9B], table: [4Y 5Y 6Y, 10R 10K 10B], down: [1, 2]}
    light: JO
  - task: Mikkel has many tiles left, so there is no hurry. Play a tile, but keep your joker.
    paper: Keep your joker for later. Draw a line from another tile to its place on the table.
    goal: {played: 7Y, keeps: JO}
    hints: [Which of your other tiles fits on the table?]
    solution: [table 4Y 5Y 6Y 7Y / 10R 10K 10B]
    praise: Good! The joker can wait until it helps other tiles out.
    traps:
      - when: JO
        say: There the joker helps none of your other tiles, and Mikkel could get it. Keep it for now!
  - task: Now the joker can take two tiles with it. That is the time to use it!
    position: {hands: [JO 2K 12B 9R 12Y, 1R 3B 5K 8Y 13R 2B 6K 11Y], table: [4Y 5Y 6Y 7Y, 10R 10K 10B], down: [1, 2]}
    goal: {played: JO 12B 12Y}
    hints: [Which two of your tiles are nearly a meld?]
    solution: [table 4Y 5Y 6Y 7Y / 10R 10K 10B / 12B 12Y JO]
  - task: One tile is enough for a turn, so you may save one for later. Play the costly one, and keep the cheap one.
    paper: Two tiles fit, and you save one for later. Draw a line from the one that you play now.
    position: {hands: [10Y 3Y 1K 13B 6R, 1R 3B 5K 9B 13R 2B 6K 12K], table: [4Y 5Y 6Y 7Y, 10R 10K 10B], down: [1, 2]}
    goal: {played: 10Y, keeps: 3Y}
    hints: [Two of your tiles fit on the table. Which of them costs most?]
    solution: [table 4Y 5Y 6Y 7Y / 10R 10K 10B 10Y]
    praise: Next turn you have a tile to play, so you will not have to draw.
    traps:
      - when: 3Y
        say: "[3Y] costs only 3 if you are left with it. Save that one, and play the other!"
  - task: You need 30 points to open. Can you do it, and still keep your joker?
    position: {hands: [11R 11B JO 11K 2Y 6B, 1R 3B 5K 9B 13R 2B 6K 12K]}
    goal: {played: 11R 11B 11K, keeps: JO}
    hints: [What is 11 + 11 + 11?]
    solution: [table 11R 11B 11K]
  - ask: Holding back is a risk. If Mikkel goes out now, how many points do you lose?
    position: {hands: [JO 10Y 8Y 2K, 9K], table: [4Y 5Y 6Y 7Y, 10R 10K 10B], down: [1, 2]}
    answer: points
    hints: ["The joker costs 30. Start there, and count on."]
  - task: Mikkel has only one tile left, so stop saving! Play all that you can.
    goal: {played: most}
    hints: [Three of your tiles fit on the table. Where can the joker go?]
    solution: [table 4Y 5Y 6Y 7Y 8Y JO / 10R 10K 10B 10Y]
    praise: Now you can lose only 2 points, and not 50.
