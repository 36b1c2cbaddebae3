topics:
  - en: Games / Simple games
    ru: Игры / Простые игры
  - en: Constructions / Parity
    ru: Конструктивные задачи / Чётность
origin:
  en: informatics.mccme.ru / Personal olympiads
  ru: informatics.mccme.ru / Личные олимпиады
difficulty: {percent: 40, by: model}
lenient_validator: true
replayable_generator: true
generated:
  secret/20-medium-even: side 52 68
  secret/21-medium-odd: side 53 69
  secret/22-large-even: side 72 96
  secret/23-large-odd: side 73 95
generated_digest: 6241e78d71f8658fbbbe78c5f2b9535e67f6f46c
