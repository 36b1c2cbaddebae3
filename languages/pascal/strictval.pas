{ Val for checkers. Free Pascal's own takes 4294967299 for the longint 3, and "nan", "." or "e5" for
  real numbers, so a checker written for Delphi would accept wrong answers. }
unit strictval;

{$MODE DELPHI}

interface

procedure Val(const token: string; out value: int64; out code: longint); overload;
procedure Val(const token: string; out value: longint; out code: longint); overload;
procedure Val(const token: string; out value: extended; out code: longint); overload;
procedure Val(const token: string; out value: double; out code: longint); overload;

implementation

{ Whether a digit comes before any exponent, and there are no characters but the usual ones. }
function IsDecimal(const token: string): boolean;
var
  c: char;
begin
  Result := false;
  for c in token do
    if c in ['0'..'9'] then
      Result := true
    else if not ((c in [' ', '+', '-', '.']) or (Result and (c in ['e', 'E']))) then
      Exit(false)
end;

procedure Val(const token: string; out value: int64; out code: longint);
begin
  System.Val(token, value, code);
  if not IsDecimal(token) then code := 1
end;

procedure Val(const token: string; out value: longint; out code: longint);
var
  wide: int64;
begin
  Val(token, wide, code);
  value := longint(wide);
  if value <> wide then code := 1
end;

{ System.Val refuses more than 255 characters, so the last digits of a long fraction are dropped. }
function Shortened(const token: string): string;
const
  Kept = 200;
var
  rest: longint;
begin
  if not (Pos('.', token) in [1..Kept]) or (Length(token) <= Kept) then Exit(token);
  rest := Kept + 1;
  while (rest <= Length(token)) and (token[rest] in ['0'..'9']) do Inc(rest);
  Result := Copy(token, 1, Kept) + Copy(token, rest, Length(token))
end;

procedure Val(const token: string; out value: extended; out code: longint);
const
  Infinity = 1 / 0;
begin
  System.Val(Shortened(token), value, code);
  if not IsDecimal(token) or (Abs(value) = Infinity) then code := 1
end;

procedure Val(const token: string; out value: double; out code: longint);
const
  Largest = 1.7e308;
var
  wide: extended;
begin
  Val(token, wide, code);
  if (code = 0) and (Abs(wide) > Largest) then code := 1;
  if code = 0 then value := wide else value := 0
end;

end.
