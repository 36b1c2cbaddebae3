# Hints for Pascal.
- source: ['for var ', 'foreach ', ReadInteger, ReadlnInteger, ReadArrInteger, ReadString, ReadlnString, Println, BigInteger, '##']
  compilation: true
  en: This looks like PascalABC.NET, but the compiler is Free Pascal. Declare variables in the var section, and use read and write.
  ru: Похоже на PascalABC.NET, а компилятор здесь — Free Pascal. Объявляйте переменные в разделе var и пользуйтесь read и write.
- errors: ['but "VAR" found', Illegal expression]
  source: ["begin\n  var ", "begin\r\n  var ", "begin\nvar ", "begin\r\nvar ", begin var]
  compilation: true
  en: Free Pascal, unlike PascalABC.NET, wants variables declared before begin.
  ru: В Free Pascal, в отличие от PascalABC.NET, переменные объявляют до begin.
- errors: ['not found "result"']
  compilation: true
  en: For Result, start the program with {$mode delphi}, or assign to the function's name.
  ru: Чтобы пользоваться Result, начните программу с {$mode delphi} или присваивайте имени функции.
- source: ['s+']
  errors: [Runtime error 202]
  en: With {$S+} Free Pascal stops at 4 MiB of stack. Without it the stack may take the whole memory limit.
  ru: С {$S+} Free Pascal останавливает программу на 4 МиБ стека. Без этой директивы стеку доступна вся память.
