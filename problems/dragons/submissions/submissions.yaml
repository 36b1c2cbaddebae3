accepted/model.cpp:
  model_solution: true
wrong_answer/absent_dragon.cpp:
  message: no dragon has 2 heads
wrong_answer/odd_kinds_only.cpp:
  message: is missing
