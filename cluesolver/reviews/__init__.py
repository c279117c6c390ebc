"""How a case narrowed: the timeline, the review and its chart."""
