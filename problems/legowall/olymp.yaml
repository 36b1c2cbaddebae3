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
replayable_generator: true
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
  secret/subtask3/02-no-walls: no_walls 1000
generated_digest: 737dbcd5372f56e578cf25139e3b7f908514771c
