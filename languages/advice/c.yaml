# Hints for C and C++.
- errors: [conio.h, windows.h, tchar.h, intrin.h]
  compilation: true
  en: This header (conio.h, windows.h or the like) exists only on Windows. Remove it, along with getch() and other calls that pause.
  ru: Этот заголовочный файл (conio.h, windows.h или подобный) есть только в Windows. Уберите его вместе с getch() и другими вызовами для паузы.
- errors: [stdafx.h, pch.h]
  compilation: true
  en: stdafx.h and pch.h belong to a Visual Studio project. Remove that include, and include the standard headers that you use.
  ru: stdafx.h и pch.h — часть проекта Visual Studio. Уберите эту строку и подключите нужные стандартные заголовочные файлы.
- errors: [scanf_s, printf_s, freopen_s, fopen_s]
  compilation: true
  en: scanf_s and the like are Microsoft's extensions. Use scanf, printf and freopen.
  ru: scanf_s и подобные имена — расширения Microsoft. Используйте scanf, printf и freopen.
- errors: [‘gets’]
  compilation: true
  en: gets is no longer part of the language. Use getline or fgets.
  ru: Функции gets в языке больше нет. Используйте getline или fgets.
- errors: ['basic_istream<char>’} and ‘char*’']
  compilation: true
  en: Since C++20, cin does not read into a char pointer. Read into a std::string.
  ru: Начиная с C++20 cin не читает по указателю char*. Читайте в std::string.
- source: [void main]
  en: With void main the exit status is left to chance. Write int main.
  ru: При void main код возврата случаен. Пишите int main.
