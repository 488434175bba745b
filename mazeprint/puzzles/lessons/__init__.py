"""What the teaching kinds ask: sums, written questions, and rules for signs."""
