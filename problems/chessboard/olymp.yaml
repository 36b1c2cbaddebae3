topics:
  - en: Constructions / Colourings
    ru: Конструктивные задачи / Раскраски
  - en: Case analysis
    ru: Разбор случаев
origin:
  en: acmp.ru / Problem archive
  ru: acmp.ru / Архив задач
difficulty: {percent: 30, by: source}
lenient_validator: true
replayable_generator: true
generated:
  secret/12-longest-row: spoilt 1 100 51
  secret/13-longest-column: spoilt 100 1 49
  secret/14-right-white-corner: spoilt 100 100 0
  secret/15-right-black-corner: spoilt 100 100 10000
  secret/16-one-wrong-cell: spoilt 100 99 1
  secret/17-one-right-cell: spoilt 99 100 9899
  secret/18-tie: spoilt 100 100 5000
  secret/19-white-by-two: spoilt 100 100 4999
  secret/20-black-by-two: spoilt 100 100 5001
  secret/21-white-by-one: spoilt 99 99 4900
  secret/22-black-by-one: spoilt 99 99 4901
  secret/23-all-white: plain 99 99 0
  secret/24-all-black: plain 99 99 1
  secret/25-all-black-tie: plain 100 100 1
  secret/26-wide: spoilt 7 100 420
  secret/27-tall: spoilt 100 6 170
  secret/28-any: any
  secret/29-any: any
generated_digest: fe91f951594a0ac6d44cb955aaa73a995fdccd9d
