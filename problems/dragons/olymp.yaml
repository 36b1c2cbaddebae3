topics:
  - en: Games / Grundy function
    ru: Игры / Функция Гранди
origin:
  en: informatics.mccme.ru / Personal olympiads
  ru: informatics.mccme.ru / Личные олимпиады
difficulty: {percent: 35, by: model}
lenient_validator: true
replayable_generator: true
generated:
  secret/21-even-even: parities 0 0
  secret/22-even-odd: parities 0 1
  secret/23-odd-even: parities 1 0
  secret/24-odd-odd: parities 1 1
  secret/25-any: any
  secret/26-any: any
generated_digest: d7713a7d1aa36f7a85dc41ff6b447979b5c0179a
