max_score: 40
score_aggregation: sum
input_validator_args: [--subtask, "1"]
