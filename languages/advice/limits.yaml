# Hints for every language, on a compilation that reached a limit.
- errors: [compilation took longer than]
  compilation: true
  en: The compiler ran out of time. Large arrays with initial values and long calculations at compile time are the usual causes; do that work when the program runs.
  ru: Компилятору не хватило времени. Обычно причина — большие массивы с начальными значениями или долгие вычисления при компиляции; выполняйте эту работу при запуске программы.
- errors: [compilation needed more memory]
  compilation: true
  en: The compiler ran out of memory. Large arrays with initial values and deeply nested code are the usual causes.
  ru: Компилятору не хватило памяти. Обычно причина — большие массивы с начальными значениями или слишком глубокая вложенность в коде.
- errors: [the compiled program is larger than, compilation wrote more than]
  compilation: true
  en: The compiled program is too large, because arrays with initial values are stored in it whole. Make them smaller, or fill them when the program runs.
  ru: "Скомпилированная программа слишком велика: массивы с начальными значениями хранятся в ней целиком. Уменьшите их или заполняйте при запуске программы."
- errors: [R_X86_64_PC32, relocation truncated]
  compilation: true
  en: The global arrays take more than 2 GiB, far beyond any memory limit.
  ru: Глобальные массивы занимают больше 2 ГиБ — намного больше любого ограничения по памяти.
