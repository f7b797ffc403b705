# In a duel, held jumps may come sooner.
movement:
  held_jump: 50ms
