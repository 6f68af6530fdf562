id: liverpool/contracts
title: The seven contracts
game: liverpool
picture: 4C 4H 9D 9S
note:
  aim: The children see what each round asks for, and lay down the whole contract in one move.
  question: How many cards does each contract need at least? Can you see a pattern?
  mistake: Laying down one meld at a time, or a set when the round asks for straights.
steps:
  - say: Each of the seven rounds has a contract, the melds you must collect. Round 1 needs two sets.
    cards: 4C 4H 4S / 9D 9S 9S
  - say: When you have drawn, you may lay your contract on the table. It all goes down at once!
    position: {hands: [4C 4H 4S 9D 9S 9S KH 2D, 3S 6C 8H 10D QH, 3D 5H 7S JC AS], discard: QS, phase: play}
    show: [meld 4C 4H 4S / 9D 9S 9S]
  - task: Your turn! Put the sixes in one box and the jacks in the other. Then tap “Lay down”.
    position: {hands: [6C 6D 6H JD JS JS 3C AH, 3S 7C 8H 10D QH, 3D 5H 7S 9C AS], discard: QS, phase: play}
    goal: {laid: contract}
    solution: [meld 6C 6D 6H / JD JS JS]
    arrow: yes
    praise: Your first contract is down!
  - ask: This is round 1 too. Are you allowed to lay down the three eights now?
    position: {hands: [8C 8D 8S KH KS 2D 5C, 3S 7C 9H 10D QH, 3D 5H 7S 9C AS], discard: 4S, phase: play}
    light: 8C 8D 8S
    answer: {may: meld 8C 8D 8S}
    hints: [The contract is two sets. How many do you have?]
    why: The contract is two sets, and you have only one. The eights must wait.
  - task: Round 2 needs one set and one straight. Find them and lay them down.
    position: {round: 2, hands: [3H 4H 5H 6H 9S QC QD QS 10D, 3S 7C 9H 10C KH, 3D 5C 7S 9C AS], discard: 8S, phase: play}
    goal: {laid: contract}
    hints: [Which three cards are alike? And which four cards are in a row?]
    solution: [meld QC QD QS / 3H 4H 5H 6H]
  - task: Round 3 needs two straights. Get the card you are missing, and lay them down.
    position: {round: 3, hands: [2C 3C 4C 5C 5H 5S 8D 9D JD, 3S 7C 9H 10C KH, 3D 6H 7S 9C AS], discard: 10D, stock: KS}
    goal: {laid: contract}
    hints: [There is a gap in your diamonds. Can you see the card that fits?, Which two suits have four cards in a row?]
    solution: [take, meld 2C 3C 4C 5C / 8D 9D 10D JD]
    traps:
      - when: 5C 5H 5S
        say: Three fives make a set, but round 3 needs two straights. Look at your clubs and diamonds.
  - say: Now the contracts grow! Round 4 needs three sets.
    cards: 3C 3D 3S / 8H 8H 8S / AC AD AH
  - task: Round 5 needs two sets and one straight. Let the joker help you lay them down.
    position: {round: 5, hands: [2C 2D 2H KD KH 6S 7S 8S 9S JO 4D, 3S 7C 9H 10C QH, 3D 6H 7D 9C AS], discard: JC, phase: play}
    goal: {laid: contract}
    hints: [Which set is one card short?]
    solution: [meld 2C 2D 2H / KD KH JO / 6S 7S 8S 9S]
    praise: Three melds at once. That was a big one!
  - ask: Round 6 needs one set and two straights. Which card finishes this contract?
    cards: JC JD JS / 2H 3H 4H 5H / 6C 7C 8C
    hand: 9S 9C 10C 8D
    answer: {one-of: 9C}
    hints: [Which straight is too short?]
    praise: Yes! Now both straights have four cards.
    traps:
      - when: 9S
        say: Nine is the right number, but [9S] is the wrong suit. The short straight is all clubs.
      - when: 10C
        say: "[10C] would leave a gap. What comes right after [8C]?"
      - when: 8D
        say: The short straight needs one more club. [8D] is the wrong suit.
  - say: "Round 7 is the biggest: three straights! It gets a lesson of its own."
    cards: 2D 3D 4D 5D / 6S 7S 8S 9S / 10H JH QH KH
  - task: You do not have to remember them all, because the table shows the contract. Look, and lay it down!
    position: {round: 4, hands: [5C 5D 5H 7C 7H 7S 6H 8H 10C 10D 10S, 3S 8C 9H JC QH, 3D 6D 7D 9C AS], discard: KC, phase: play}
    goal: {laid: contract}
    hints: [This is round 4. Does it need sets or straights?]
    solution: [meld 5C 5D 5H / 7C 7H 7S / 10C 10D 10S]
    traps:
      - when: 5H 6H 7H 8H
        say: Those hearts make a fine straight, but round 4 needs three sets.
