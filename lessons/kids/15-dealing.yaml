id: kids/dealing
title: Deal the cards
game: kids
options: {deal: 3}
picture: 3S 8H QC
note:
  aim: The children deal one card at a time, clockwise from the dealer’s left, and make the two piles. In the full game two players get 10 cards each, three or four get 7, and five or six get 6.
  question: Why do we deal one card at a time, and not a whole hand at once?
  mistake: The dealer takes the first card, loses count, or lets the winner deal the next round.
steps:
  - task: You are the dealer! Give the first card to Mikkel.
    position: {players: 3, dealer: 1, phase: deal, seed: 4}
    signs: [deal, clockwise]
    goal: {dealt: 1}
    arrow: yes
  - task: Go round like a clock. You come last.
    signs: [deal, clockwise]
    goal: {dealt: 2}
    arrow: yes
  - task: Keep dealing until everybody has three cards.
    signs: [deal, clockwise]
    goal: {dealt: all}
  - task: Turn up the next card. It starts the discard pile.
    signs: [deal]
    goal: turned-up
    arrow: yes
    praise: Ready to play!
  - ask: Whoever got the first card begins. Who is that?
    signs: [clockwise, who]
    answer: starts
    arrow: yes
    why: Mikkel got the first card, so he begins.
  - ask: Now it is Mikkel’s turn to deal. Who gets the first card?
    position: {players: 3, dealer: 2, phase: deal}
    signs: [deal, clockwise, who]
    answer: first-card
    hints: ["Start at Mikkel, and go round like a clock."]
    why: Hanna comes after Mikkel, so she gets the first card.
  - say: Try it with real cards! Shuffle well before you deal.
    signs: [shuffle, deal, clockwise]
