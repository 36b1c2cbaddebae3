topics:
  - en: Case analysis
    ru: Разбор случаев
  - en: Number theory / Divisors
    ru: Теория чисел / Делители
origin:
  en: ipc.susu.ru
  ru: ipc.susu.ru
difficulty: {percent: 45, by: model}
lenient_validator: true
slow_time_limit: 0.5
groups:
  secret/subtask1:
    title: {en: Subtask 1, ru: Подзадача 1}
    constraints:
      en: '$1 \le A + B \le 1000$; $A = 0$ or $B = 0$'
      ru: '$1 \le A + B \le 1000$; $A = 0$ или $B = 0$'
    feedback: every_test
  secret/subtask2:
    title: {en: Subtask 2, ru: Подзадача 2}
    constraints:
      en: '$1 \le A \le 1000$, $B = 1$'
      ru: '$1 \le A \le 1000$, $B = 1$'
    feedback: every_test
  secret/subtask3:
    title: {en: Subtask 3, ru: Подзадача 3}
    constraints:
      en: '$1 \le A \le 1000$, $2 \le B \le 1000$'
      ru: '$1 \le A \le 1000$, $2 \le B \le 1000$'
    needs: [secret/subtask1, secret/subtask2]
    feedback: first_error
  secret/subtask4:
    title: {en: Subtask 4, ru: Подзадача 4}
    constraints:
      en: '$1 \le A \le 10^9$, $2 \le B \le 10^9$'
      ru: '$1 \le A \le 10^9$, $2 \le B \le 10^9$'
    needs: [secret/subtask1, secret/subtask2, secret/subtask3]
    feedback: first_error
generated:
  secret/subtask3/05-lacks-a-long-brick: spare_long 1000 -1
  secret/subtask3/06-lacks-short-bricks: spare_short 1000 -2
  secret/subtask4/05-just-enough-long: spare_long 1000000000 0
  secret/subtask4/06-just-enough-short: spare_short 1000000000 0
generated_digest: dd0a474cb23b3f499840f6bb32fd181b010239a2
