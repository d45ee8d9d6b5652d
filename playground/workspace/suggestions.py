"""Questions for a newcomer. Each opens a link whose picture answers it."""

SUGGESTIONS = {
    "Why can't a line solve XOR?": "dataset=xor",
    "What if the steps are too large?": "lr=100",
    "Can a network learn a spiral?": "dataset=spirals&model=network",
}
