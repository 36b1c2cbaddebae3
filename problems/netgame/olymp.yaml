topics:
  - en: Games / Simple games
    ru: Игры / Простые игры
  - en: Dynamic programming / Subsets
    ru: Динамическое программирование / Подмножества
origin:
  en: informatics.mccme.ru / Personal olympiads
  ru: informatics.mccme.ru / Личные олимпиады
difficulty: {percent: 60, by: model}
lenient_validator: true
replayable_generator: true
groups:
  secret/group1:
    title: {en: Subtask 1, ru: Подзадача 1}
    constraints: $N \le 13$
  secret/group2:
    title: {en: Subtask 2, ru: Подзадача 2}
    constraints: $N \le 50$
generated:
  secret/group2/11-full-wide: rectangle 5 4
  secret/group2/12-square: rectangle 4 4
  secret/group2/13-three-rows: rectangle 6 3
  secret/group2/14-two-rows: rectangle 2 9
  secret/group2/15-lost-20: pieces 0 20
  secret/group2/16-one-cut-20: pieces 1 20
  secret/group2/17-one-cut-20: pieces 1 20
  secret/group2/18-one-cut-20: pieces 1 20
  secret/group2/19-two-cuts-19: pieces 2 19
  secret/group2/20-five-cuts-18: pieces 5 18
  secret/group2/21-two-cuts-17: pieces 2 17
  secret/group2/22-one-cut-17: pieces 1 17
  secret/group2/23-two-cuts-16: pieces 2 16
  secret/group2/24-one-cut-16: pieces 1 16
  secret/group2/25-lost-two-pieces: pieces 0 10 7
  secret/group2/26-one-cut-two-pieces: pieces 1 11 6
  secret/group2/27-one-cut-with-single: pieces 1 15 1
  secret/group2/28-two-cuts-three-pieces: pieces 2 7 5 3
  secret/group2/29-one-cut-three-pieces: pieces 1 8 5 2
  secret/group2/30-one-cut-13: pieces 1 13
generated_digest: 9dc2ae5a9b506201e90874845d3e5a50f84a67a6
