{ Loaded before every program. Free Pascal's own mode has a 16-bit integer, while pupils learn on
  PascalABC.NET and Delphi, where it has 32. Their modes would do too, but refuse old programs. }
unit wide;

{$I-}

interface

type
  Integer = longint;

const
  MaxInt = MaxLongint;

{ Delphi's, which name the file and open it at once. }
procedure Reset(var f: text; const name: ansistring); overload;
procedure Rewrite(var f: text; const name: ansistring); overload;

implementation

procedure Reset(var f: text; const name: ansistring);
begin
  Assign(f, name);
  System.Reset(f)
end;

procedure Rewrite(var f: text; const name: ansistring);
begin
  Assign(f, name);
  System.Rewrite(f)
end;

initialization
  { Stack checking would take the stack for 4 MiB, though all the memory may be stack. }
  StackBottom := nil;
end.
