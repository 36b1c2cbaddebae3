problem_format_version: 2025-09
type: scoring
name:
  en: Lego wall
  ru: Стена из Лего
uuid: 10901c9b-dd36-483f-b10b-5131dda0331e
source:
  name: ipc.susu.ru
  url: https://ipc.susu.ru/
keywords: [case analysis, divisors]
limits:
  time_limit: 0.2
  time_resolution: 0.1
  memory: 256
  output: 8
