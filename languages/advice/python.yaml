# Hints for Python.
- errors: [Missing parentheses in call to 'print', "'raw_input'", "'xrange'"]
  en: This is Python 2. Use print(...), input() and range() of Python 3.
  ru: Это Python 2. Используйте print(...), input() и range() из Python 3.
- errors: [RecursionError]
  en: Python stops at about 1000 nested calls. If the recursion is meant to go deeper, call sys.setrecursionlimit.
  ru: Python допускает около 1000 вложенных вызовов. Если рекурсия должна быть глубже, вызовите sys.setrecursionlimit.
- errors: [EOFError]
  en: The input has ended. Remove any input() that only waits for Enter.
  ru: Ввод закончился. Уберите input(), который лишь ждёт нажатия Enter.
