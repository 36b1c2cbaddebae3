{ What checkers take from the string unit that came with the Testsys version of testlib. }
unit symbols;

{$MODE DELPHI}

interface

function UpStr(const s: string): string;

implementation

function UpStr(const s: string): string;
begin
  Result := UpCase(s)
end;

end.
