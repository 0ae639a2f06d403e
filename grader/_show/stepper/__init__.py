"""The step-through: a recorded game laid over its flowcharts, as one piece of HTML."""
