accepted/model.cpp:
  model_solution: true
wrong_answer/half_rounded_up.cpp:
  message: too many cells are repainted
wrong_answer/keeps_corner.cpp:
  message: too many cells are repainted
wrong_answer/running_parity.cpp:
  message: are both
wrong_answer/white_corner.cpp:
  message: too many cells are repainted
