id: kids/dealing
title: Deal the cards
game: kids
picture: 3S 8H QC
note:
  aim: The children deal one card at a time, clockwise from the dealer's left, and make the two piles.
  question: Why do we deal one card at a time, and not a whole hand at once?
  mistake: The dealer takes the first card, or loses count and deals one too many.
steps:
  - say: Today you are the dealer! The dealer shuffles and gives everybody their cards.
    position: {players: 3, dealer: 1, phase: deal, seed: 4}
    light: [stock, seat 1]
  - task: The player on your left gets the first card. Give it to Mikkel.
    goal: {dealt: 1}
    arrow: yes
    praise: Good! We deal one card at a time, with its face down.
  - ask: We go round the same way as a clock. Who gets the next card?
    answer: {seat: 3}
    hints: [Start at Mikkel. Who sits next to him?]
    why: After Mikkel comes Hanna. The dealer always comes last.
  - task: Give a card to Hanna, and then one to yourself.
    goal: {dealt: 2}
  - say: Two players get 10 cards each. Three or four get 7, and five or six get 6.
  - ask: There are three of you. How many cards does each one get?
    answer: cards-each
    hints: [Two players get 10 each. Do three get more or fewer?]
  - task: Keep dealing until everybody has 7 cards. Then turn up the next card.
    goal: turned-up
    praise: You dealt the whole round!
  - say: The card you turned up starts the discard pile.
    light: discard
  - say: The rest lie face down. That pile is called the stock.
    light: stock
  - ask: The player who got the first card begins. Who is that?
    answer: starts
  - ask: Here is a new game, and Mikkel is the dealer. Who gets the first card?
    position: {players: 4, dealer: 2, phase: deal}
    answer: first-card
    traps:
      - when: 2
        say: Mikkel is the dealer, so he gets his card last. Who sits on his left?
