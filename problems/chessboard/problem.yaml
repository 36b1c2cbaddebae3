problem_format_version: 2025-09
name:
  en: Chess workshop
  ru: Шахматная мастерская
uuid: 9b53bcaa-8618-40d8-8ee9-1a1ec1c6f2d6
source:
  name: acmp.ru, problem 811
  url: https://acmp.ru/index.asp?main=task&id_task=811
keywords: [colouring, parity]
limits:
  time_limit: 1
  memory: 16
  output: 8
