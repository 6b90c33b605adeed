"""Who answers the game's questions: the fixed yardsticks, and the expert at each level."""
