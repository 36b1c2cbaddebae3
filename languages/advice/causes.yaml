# What a crash report means, in any language. The first that matches is taken.
- errors: [stack-overflow, StackOverflowError, RecursionError, stack overflow, Runtime error 202]
  en: stack overflow; the recursion is endless or too deep
  ru: переполнение стека; рекурсия бесконечна или слишком глубока
- errors: [signed integer overflow, negation of, Runtime error 215, EIntOverflow]
  en: signed overflow; the value does not fit its type
  ru: переполнение целого числа; значение не помещается в свой тип
- errors: [division by zero, divide by zero, / by zero, ZeroDivisionError, Runtime error 200]
  en: division by zero
  ru: деление на ноль
- errors: [Runtime error 201, ERangeError]
  en: index out of range, or a value that does not fit its type
  ru: выход за границы массива или значение не помещается в свой тип
- errors: [out of bounds, out-of-bounds, OutOfBounds, out of range, out_of_range, -buffer-overflow, -buffer-underflow, container-overflow, insufficient space, 'size()'' failed']
  en: index out of range
  ru: выход за границы массива
- errors: [empty container, 'empty()'' failed', from empty, from an empty]
  en: taking an element from an empty container
  ru: обращение к элементу пустого контейнера
- errors: [use-after-, singular iterator, past-the-end iterator, double-free]
  en: using memory or an iterator that is no longer valid
  ru: обращение к памяти или итератору, которые уже недействительны
- errors: [shift exponent, left shift of]
  en: a shift that does not fit the type
  ru: сдвиг выходит за разрядность типа
- errors: [without returning a value]
  en: the function ends without returning a value
  ru: функция завершается, не вернув значения
- errors: [null pointer, NullPointer, nil pointer, "'NoneType'", SEGV on unknown, Runtime error 216, EAccessViolation]
  en: a null or invalid pointer
  ru: нулевой или неверный указатель
- errors: [irreflexive]
  en: the comparison for sorting must be strict, like < and unlike <=
  ru: сравнение для сортировки должно быть строгим, как <, а не <=
- errors: [EOFError, NoSuchElement, InputMismatch, NumberFormat, invalid literal, values to unpack, Runtime error 106]
  en: the input is not laid out as this line expects
  ru: ввод устроен не так, как ожидает эта строка
- errors: [KeyError]
  en: the dictionary has no such key
  ru: в словаре нет такого ключа
- errors: [MemoryError, out of memory, allocation-size-too-big, bad_alloc]
  en: too much memory is asked for
  ru: запрошено слишком много памяти
- errors: [Assertion]
  en: a failed assertion
  ru: не выполнено условие assert
- errors: ['runtime error:', AddressSanitizer]
  en: undefined behaviour
  ru: неопределённое поведение
