problem_format_version: 2025-09
type: scoring
name:
  en: Net game
  ru: Сетевая игра
uuid: 4d005800-51da-45b4-a215-3efb8676915b
source:
  name: informatics.mccme.ru, problem 13
  url: https://informatics.mccme.ru/mod/statements/view.php?chapterid=13
keywords: [games, bitmasks, dynamic programming]
limits:
  time_limit: 1
  memory: 64
  output: 8
