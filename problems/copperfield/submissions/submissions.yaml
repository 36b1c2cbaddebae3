accepted/model.cpp:
  model_solution: true
wrong_answer/odd_side_only.cpp:
  message: the finger may be on cell
wrong_answer/same_moves.cpp:
  message: rounds 1 and 2 both ask for
wrong_answer/snake.cpp:
  message: found "10001"
wrong_answer/square_frames.cpp:
  message: no neighbour remains
wrong_answer/starts_from_101.cpp:
  message: found "101"
