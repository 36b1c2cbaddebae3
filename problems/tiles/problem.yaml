problem_format_version: 2025-09
name:
  en: Painting the tiles
  ru: Раскраска плиток
uuid: 2b19918d-8eab-4203-8a16-f96261aa9a66
source:
  name: informatics.mccme.ru, problem 991; acmp.ru, problem 242
  url: https://informatics.mccme.ru/mod/statements/view.php?chapterid=991
keywords: [case analysis, pigeonhole principle]
limits:
  time_limit: 1
  memory: 16
  output: 8
