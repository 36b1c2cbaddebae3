topics:
  - en: Constructions / Colourings
    ru: Конструктивные задачи / Раскраски
  - en: Recursion
    ru: Рекурсия
origin:
  en: informatics.mccme.ru / Personal olympiads
  ru: informatics.mccme.ru / Личные олимпиады
difficulty: {percent: 40, by: model}
lenient_validator: true
replayable_generator: true
generated:
  secret/11-fan-from-first: fan 100 1 0
  secret/12-fan-from-last: fan 100 100 0
  secret/13-fan-mixed: fan 99 50 1
  secret/14-zigzag: zigzag 100 1 0
  secret/15-zigzag-mixed: zigzag 99 37 1
  secret/16-balanced: balanced 96 1 0
  secret/17-balanced-turned: balanced 96 2 1
  secret/18-balanced-largest: balanced 100 100 1
  secret/19-balanced-small: balanced 24 5 1
  secret/20-irregular-small: irregular 15 1 1
  secret/21-irregular-medium: irregular 50 1 1
  secret/22-irregular-odd: irregular 99 1 1
  secret/23-irregular-ordered: irregular 100 1 0
  secret/24-irregular-largest: irregular 100 1 1
  secret/25-irregular-largest: irregular 100 1 1
  secret/26-any: any
  secret/27-any: any
generated_digest: 17c42faf6c573a1f462030eaf36933579c453bf5
