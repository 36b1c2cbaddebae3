max_score: 30
score_aggregation: pass-fail
require_pass: sample
input_validator_args: [--subtask, "3"]
