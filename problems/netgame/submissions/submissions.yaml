accepted/model.cpp:
  model_solution: true
brute_force/reference.cpp:
  score: 42
run_time_error/sixteen_cells.cpp:
  score: 64
wrong_answer/cell_parity.cpp:
  score: 40
wrong_answer/inner_cell_alone.cpp:
  score: 80
wrong_answer/misses_far_edge.cpp:
  score: 76
wrong_answer/ordered_ends.cpp:
  score: 10
wrong_answer/won_pieces_cancel.cpp:
  score: 74
