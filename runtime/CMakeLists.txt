# The renderer, sound, input and screens that the player and the editor share.
