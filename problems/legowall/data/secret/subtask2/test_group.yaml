max_score: 20
score_aggregation: sum
require_pass: sample
input_validator_args: [--subtask, "2"]
