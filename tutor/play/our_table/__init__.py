"""Any cards laid out by hand, with the engine and the coach to answer questions about them."""
