"""The dialogs whose contents depend on the game. Each is imported only when it is first opened."""
