topics:
  - en: Case analysis
    ru: Разбор случаев
origin:
  en: informatics.mccme.ru / Personal olympiads
  ru: informatics.mccme.ru / Личные олимпиады
difficulty: {percent: 55, by: model}
lenient_validator: true
replayable_generator: true
generated:
  secret/11-one-colour: uniform 200 1
  secret/12-two-colours: uniform 200 2
  secret/13-thirty-colours: uniform 200 30
  secret/14-most-colours: uniform 200 199
  secret/15-rich-rows: planted 200 199 199 200 0 0
  secret/16-rich-columns: planted 200 5 3 200 0 1
  secret/17-one-poor-row: planted 200 100 57 199 0 0
  secret/18-one-poor-column: planted 199 198 198 198 0 1
  secret/19-two-rich-rows: planted 200 4 4 2 0 0
  secret/20-two-rich-columns: planted 200 199 128 2 0 1
  secret/21-one-rich-row: planted 200 10 1 1 0 0
  secret/22-one-rich-column: planted 150 149 149 1 0 1
  secret/23-one-empty-row: planted 200 20 7 199 1 0
  secret/24-first-colour-absent: planted 200 4 1 0 200 0
  secret/25-last-colour-absent: planted 200 199 199 0 200 0
  secret/26-cross: cross 200 1
  secret/27-other-cross: cross 199 2
  secret/28-any: any
  secret/29-any: any
generated_digest: ef9c1e3af9972ae3c71a27731cbd224f5c862084
