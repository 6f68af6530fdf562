id: rummikub/round
title: A whole round
game: rummikub
picture: 11K 12K 13K JO
note:
  aim: The children play a round from deal to score. They draw, open, add, rearrange and go out.
  question: What can you look for on the table while you wait for your turn?
  mistake: Looking only at the rack, and missing tiles that can be borrowed from the table.
steps:
  - say: Time for a real round against Mikkel! You get 14 tiles each, and you begin.
    position:
      players: 2
      # Dealt in turn: the child gets the first tile, Mikkel the second. The last one is the child's draw.
      stock: >-
        3R 11R 7R 11B 9R 11Y 5B 4R 6B 5R 7B 6R 13B 10K
        1Y 11K 2Y 12K 3Y 13K 4Y 2K 13Y 1B 9K 7Y 11K 10B
        9Y
  - ask: You have a blue run and a yellow run. How much are they worth together?
    cards: 5B 6B 7B / 1Y 2Y 3Y 4Y
    answer: opening
    hints: [The blue run makes 18. How much does the yellow one add?]
  - task: So close, but 28 is not 30! What must you do this turn?
    goal: drew
    hints: [What do you do when you cannot open?]
    solution: [draw]
    praise: You drew [9Y]. Do you have more nines?
  - say: Mikkel opens with three elevens. They are worth 33.
    show: [table 11R 11B 11Y]
  - task: Now you can open! Build both your runs and a group, ten tiles in all.
    goal: {played: most}
    hints: [Start with the yellow run and the blue run. What goes with your new tile?]
    solution: [table 11R 11B 11Y / 1Y 2Y 3Y 4Y / 5B 6B 7B / 9R 9Y 9K]
    praise: What an opening! You have only five tiles left.
  - task: Your turn. Add three of your tiles to the melds on the table.
    show: [table 11R 11B 11Y / 1Y 2Y 3Y 4Y / 5B 6B 7B / 9R 9Y 9K / 4R 5R 6R]
    goal: {played: 3}
    hints: [Look at both ends of the red run. Which colour are the elevens missing?]
    solution: [table 11R 11B 11Y 11K / 1Y 2Y 3Y 4Y / 5B 6B 7B / 9R 9Y 9K / 3R 4R 5R 6R 7R]
  - task: Look closely at Mikkel’s new run. You can empty your rack now!
    show: [table 11R 11B 11Y 11K / 1Y 2Y 3Y 4Y / 5B 6B 7B / 9R 9Y 9K / 3R 4R 5R 6R 7R / 10K 11K 12K 13K]
    goal: went-out
    hints: [Your two thirteens need a third. Where can you borrow one?]
    solution:
      - table 11R 11B 11Y 11K / 1Y 2Y 3Y 4Y / 5B 6B 7B / 9R 9Y 9K / 3R 4R 5R 6R 7R / 10K 11K 12K / 13B 13Y 13K
    praise: Your rack is empty. You win the round!
    traps:
      - when: draw
        say: You do not need a new tile. You can get rid of all you have!
  - ask: Add up the numbers on Mikkel’s rack. How many points do you get?
    answer: round-points
    hints: ["Start with the biggest number, and count on."]
  - say: You can open, add and rearrange. Now you are ready to play Rummikub!
