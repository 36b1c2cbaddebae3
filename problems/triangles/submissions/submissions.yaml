accepted/model.cpp:
  model_solution: true
wrong_answer/greedy_in_input_order.cpp:
  message: is all
wrong_answer/lower_end_first.cpp:
  message: is not coloured
wrong_answer/one_lap_of_ears.cpp:
  message: is all blue
wrong_answer/red_diagonals.cpp:
  message: is all red
