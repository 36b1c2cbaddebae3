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
groups:
  secret/group1:
    title: {en: Group 1, ru: Группа 1}
    constraints: $N \le 13$
  secret/group2:
    title: {en: Group 2, ru: Группа 2}
    constraints: $N \le 50$
generated:
  secret/group2/11-full-wide: rectangle 5 4
  secret/group2/12-square: rectangle 4 4
  secret/group2/13-three-rows: rectangle 6 3
  secret/group2/14-two-rows: rectangle 2 9
  secret/group2/15-lost-20: pieces 0 20
  secret/group2/16-lost-20: pieces 0 20
  secret/group2/17-one-cut-20: pieces 1 20
  secret/group2/18-one-cut-20: pieces 1 20
  secret/group2/19-two-cuts-19: pieces 2 19
  secret/group2/20-five-cuts-18: pieces 5 18
  secret/group2/21-lost-17: pieces 0 17
  secret/group2/22-one-cut-17: pieces 1 17
  secret/group2/23-lost-16: pieces 0 16
  secret/group2/24-one-cut-16: pieces 1 16
  secret/group2/25-lost-two-pieces: pieces 0 10 7
  secret/group2/26-one-cut-two-pieces: pieces 1 11 6
  secret/group2/27-lost-with-single: pieces 0 15 1
  secret/group2/28-lost-three-pieces: pieces 0 7 5 3
  secret/group2/29-one-cut-three-pieces: pieces 1 8 5 2
  secret/group2/30-lost-13: pieces 0 13
generated_digest: 9bc27c24960c876a28c30de364a865c57b120f8b
