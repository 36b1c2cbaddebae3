# Hints that several languages share.
- errors: [codec can't decode, invalid UTF-8]
  compilation: true
  en: The source is not in UTF-8, and this language refuses other encodings. Save it as UTF-8.
  ru: Исходный текст не в UTF-8, а других кодировок этот язык не принимает. Сохраните его в UTF-8.
- errors: [PermissionError, FileNotFound, 'Runtime error 2 ', 'Runtime error 5 ', EInOutError]
  en: A solution may open only the input and output files that the statement names.
  ru: Решению доступны только входной и выходной файлы, названные в условии.
- source: ["\u00A0"]
  compilation: true
  en: The source has no-break spaces, as text copied from a web page often does. Replace them with ordinary spaces.
  ru: В исходном тексте есть неразрывные пробелы — так бывает при копировании с веб-страницы. Замените их обычными пробелами.
