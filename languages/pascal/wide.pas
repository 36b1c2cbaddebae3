{ Loaded before every program. Free Pascal's own mode has a 16-bit integer, while pupils learn on
  PascalABC.NET and Delphi, where it has 32. Their modes would do too, but refuse old programs. }
unit wide;

interface

type
  Integer = longint;

const
  MaxInt = MaxLongint;

implementation

initialization
  { Stack checking would take the stack for 4 MiB, though all the memory may be stack. }
  StackBottom := nil;
end.
