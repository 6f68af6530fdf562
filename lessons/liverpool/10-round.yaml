id: liverpool/round
title: A whole round
game: liverpool
picture: 8C 8D 8S JO
note:
  aim: The children play a round from the deal to the points, with a buy, a contract and cards to add.
  question: Which choice helped you most in this round? What would have happened without the buy?
  mistake: Discarding too soon, while there are still cards that could be added.
steps:
  - say: Let us play round 2 together! Hanna deals, and the contract is one set and one straight.
    position:
      players: 3
      round: 2
      scores: [15, 0, 25]
      phase: deal
      # Three hands, one card at a time; then the turned-up card, and the cards that are drawn.
      stock: 4H 8S JH 5H 2C JS 6H 3D JH 8C 5D 4S 8D 6C 5S JC 7C 6S JD 9H 7S 2S 10S QD 3S QC 10H KH KD 3C
        7H 4D 2D AD 9C 6D KC JO
    show: [auto]
  - task: You begin. Get a card that helps your straight.
    goal: took
    hints: [Look at your hearts. Does the top discard fit?]
    solution: [take]
    praise: Four hearts in a row! Now you need a set.
  - task: End your turn. Discard the card that goes with none of the others.
    goal: {discarded: loose}
    hints: [Which card has no others of its kind and no close neighbour in its suit?]
    solution: [discard KH]
  - task: You still need a set. Will you buy or pass?
    show: [draw, discard 8S, draw]
    goal: bought
    hints: [How many eights do you have?]
    solution: [buy]
    praise: Three eights! Now you must wait for your turn.
    traps:
      - when: pass
        say: You may pass, but you have [8C] and [8D]. With [8S] they make the set you need!
  - task: Now it is your turn. Draw from the stock, and lay down your contract!
    show: [meld JH JS JH / 4S 5S 6S 7S, discard QD]
    goal: [drew, {laid: contract}]
    hints: [Which pile lies face down?, Which three cards are alike? And which four cards are in a row?]
    solution: [draw, meld 8C 8D 8S / 4H 5H 6H 7H]
  - task: Now you may add. Four of your cards fit Hanna’s melds, so add them all!
    goal: {added: 4}
    hints:
      - Hanna has a set of jacks. Do you have a jack?
      - Do you have one more jack?
      - What comes before the four of spades?
      - The straight is longer now. What fits next?
    solution: [add JC to 1, add JD to 1, add 3S to 2, add 2S to 2]
    praise: Only two cards left!
  - task: Hanna could go out soon. Discard the card that would cost you most.
    paper: Hanna could go out soon. Cross out the card that would cost you most.
    goal: {discarded: AD}
    hints: ["Which costs more, a nine or an ace?"]
    solution: [discard AD]
    traps:
      - when: discard 9C
        say: "[9C] costs only 5. You have a card that costs 20!"
  - task: Your turn again. Draw from the stock, and see if you can go out!
    show: [draw, discard KD, draw, discard 2D]
    goal: [drew, went-out]
    hints: [Which pile lies face down?, Where can a joker go?, One card is left. Where can it go?]
    solution: [draw, add JO to 3, discard 9C]
    praise: You went out! That means no penalty points for you.
  - ask: Hanna is left with three cards. How many penalty points does she get?
    open-hands: yes
    light: seat 3
    answer: {round-points: 3}
    hints: [Which cards cost 10? Which one costs 5?]
  - ask: Here are the points after two rounds. Who is in the lead?
    answer: leader
    hints: [Which number is the smallest?]
    praise: You are, with the fewest points! Now you are ready for all seven rounds.
