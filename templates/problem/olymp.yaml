topics:
  - en: Sorting
    ru: Сортировка
origin:
  en: Our own problems
  ru: Наши задачи
lenient_validator: true
replayable_generator: true
# A test's name, then a recipe of generators/generate.cpp and its numbers. The name is the seed.
generated:
  secret/03-small: uniform 10 100
  secret/04-repeats: uniform 1000 100
  secret/05-any: any
  secret/06-largest: uniform 100000 1000000000
