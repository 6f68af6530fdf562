"""The score pad in the window: who plays, the sheet, and writing down a round."""
