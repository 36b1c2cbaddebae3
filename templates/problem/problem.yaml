problem_format_version: 2025-09
name:
  en: The closest pair
  ru: Ближайшая пара
uuid: 00000000-0000-0000-0000-000000000000
limits:
  time_limit: 1  # seconds of CPU time
  memory: 256  # MiB
  output: 8
