problem_format_version: 2025-09
name:
  en: Coloured triangles
  ru: Разноцветные треугольники
uuid: 4ad11989-a645-45f1-b79d-18a3baa1ec17
source:
  name: informatics.mccme.ru, problem 1029
  url: https://informatics.mccme.ru/mod/statements/view.php?chapterid=1029
keywords: [colouring, triangulation, recursion]
limits:
  time_limit: 2
  memory: 64
  output: 8
