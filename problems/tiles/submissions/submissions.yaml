accepted/model.cpp:
  model_solution: true
wrong_answer/always_one_extra.cpp:
  message: takes at least
wrong_answer/no_second_extra.cpp:
  message: the yard can be repainted
wrong_answer/one_rich_line.cpp:
  message: no strokes can give the whole yard
wrong_answer/rows_only.cpp:
  message: strokes are too many
wrong_answer/stroke_per_poor_line.cpp:
  message: strokes are too many
