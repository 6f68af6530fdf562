"""“Win in this turn”, one puzzle after another."""
