problem_format_version: 2025-09
name:
  en: The great battle
  ru: Великая сеча
uuid: 29de2be5-1aa2-475c-ace5-98ca53a7533b
source:
  name: informatics.mccme.ru, problem 1014
  url: https://informatics.mccme.ru/mod/statements/view.php?chapterid=1014
keywords: [games, nim]
limits:
  time_limit: 2
  memory: 64
  output: 8
