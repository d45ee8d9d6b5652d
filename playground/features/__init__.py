"""What a differentiable model sees in place of the raw columns."""
