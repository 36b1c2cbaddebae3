accepted/model.cpp:
  model_solution: true
  score: 100
brute_force/reference.cpp:
  score: 40
time_limit_exceeded/every_width.cpp:
  score: 70
wrong_answer/fails_sample.cpp:
  score: 0
  message: the 3×4 wall is missing
wrong_answer/one_kind_only.cpp:
  score: 20
wrong_answer/narrow_only.cpp:
  score: 40
wrong_answer/odd_rows.cpp:
  score: 40
  message: short bricks
wrong_answer/overflow.cpp:
  score: 70
  message: is missing
# These two pass subtasks 3 and 4, but lose them by the `needs` of olymp.yaml.
wrong_answer/no_single_column.cpp:
  score: 25
  message: the 1×1 wall is missing
wrong_answer/no_shifted_row.cpp:
  score: 35
  message: needs at least 2 short bricks
