problem_format_version: 2025-09
name:
  en: Copperfield's magic
  ru: Магия Копперфильда
uuid: 847dbb41-642d-4a06-8f28-00022fd84c4a
source:
  name: informatics.mccme.ru, problem 1039
  url: https://informatics.mccme.ru/mod/statements/view.php?chapterid=1039
keywords: [constructions, parity]
limits:
  time_limit: 2
  memory: 64
  output: 8
