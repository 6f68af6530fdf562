"""What a task asks for: small tests of what the learner has done."""
