accepted/model.cpp:
  model_solution: true
wrong_answer/unsorted.cpp:
  message: but two others
