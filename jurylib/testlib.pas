{ For checkers whose package lacks its unit testlib. It has the interface of ITMO's version, and the
  names that checkers use from the Testsys one. Run as: check INPUT OUTPUT ANSWER. }
unit testlib;

{$MODE DELPHI}
{$I-,Q-,R-}

interface

const
  EofChar = #26;
  Blanks = [#9, #10, #13, ' '];
  OnlyBlanks = [#9, ' '];
  CRs = [#10, #13];
  EolnChar = CRs + [EofChar];
  LineAfter = EolnChar;
  NumberBefore = Blanks;
  NumberAfter = Blanks + [EofChar];
  AllChars = [#0..#255];

  Accept = true; Accept_Eof = true; Accept_Empty = true;
  Reject = false; Reject_Eof = false; Reject_Empty = false;

  _OK = 0; _WA = 1; _PE = 2; _Fail = 3;

type
  Real = extended;
  CharSet = set of char;
  TMode = (_Input, _Output, _Answer);
  TResult = longint;

  InStream = object
  private
    content: string;
    position, savedPosition: SizeInt;
    procedure MoveTo(place: SizeInt);
    function LineOf(place: SizeInt): longint;
    function Describe(place: SizeInt): string;
    procedure Refuse(const expected, found: string);
  public
    cur: char;
    name: string;
    mode: TMode;

    constructor Init(const fileName: string; role: TMode);
    procedure Reset;
    procedure Reopen;
    procedure Close;
    { A fault in the input or the answer is the jury's, whatever `verdict` says. }
    procedure Quit(verdict: TResult; const message: string);

    function CurChar: char;
    { Returns the current character, and moves past it. }
    function NextChar: char;
    procedure SkipChar;
    procedure Skip(const chars: CharSet);
    procedure NextLine;
    function Eof: boolean;
    function Eoln: boolean;
    function SeekEof: boolean;
    function SeekEoln: boolean;

    function ReadWord(const before, after: CharSet; mayBeEmpty: boolean = true): string;
    function ReadString: string;
    function ReadInteger: longint;
    function ReadLongint: longint;
    function ReadInt64: int64;
    { Skips nothing, and stops at any character that an integer cannot have. }
    function ReadOnlyInteger: longint;
    function ReadIntegerRange(least, most: longint): longint;
    function ReadReal: extended;

    procedure Test(condition: boolean);
    procedure Assert(condition: boolean; const message: string);
    procedure UnexpectedEof;
    procedure RequireEof;
    procedure RequireNotEof;
    procedure RequireNewLine(eofWillDo: boolean);
    procedure RequireString(const expected: string);
    procedure NoNewLine;

    procedure SavePosition;
    function GetLineCountStr: string;
    function GetPosPair: string;
    function GetSavedLineCountStr: string;
    function GetSavedPosPair: string;

    { Abbreviations. }
    function GetInt: longint;
    function GetLong: longint;
    function GetIntR(least, most: longint): longint;
    function ROI: longint;
    function GetStr: string;
    procedure ReqEof;
    procedure ReqL(eofWillDo: boolean);
    procedure ReqStr(const expected: string);
    procedure NoEoln;
    procedure SP;
    function PP: string;
    function SPP: string;
  end;

var
  inf, ouf, ans: InStream;

procedure Quit(verdict: TResult; const message: string);
procedure QuitWithPC(const message: string; points: longint);
{ Nothing at all, not even a blank, may follow what the checker has read. }
procedure StrictEof;
procedure DisablePE;
procedure EnablePE;

function IntToStr(number: int64): string; overload;
function IntToString(number: int64): string;
function I2S(number: int64): string;
function CP2S(whole: extended): string;
function R2S(number: extended): string;
{ The form of a Russian noun that goes with the number, given those for 1, 2 and 5. }
function RussianEnding(number: int64; const one, two, five: string): string;
function MakePrintable(const s: string): string;
function MP(const s: string): string;
function StripLeftSpaces(const s: string): string;
function StripRightSpaces(const s: string): string;
function StripSpaces(const s: string): string;
function Min(a, b: longint): longint; overload;
function Max(a, b: longint): longint; overload;

implementation

uses strictval;

var
  blanksMayFollow: boolean = true;
  unreadable: TResult = _PE;

procedure Report(const opening, message: string; status: longint);
begin
  WriteLn(StdErr, opening, ' ', message);
  Halt(status)
end;

procedure ExpectEndOfOutput;
begin
  if blanksMayFollow then ouf.Skip(Blanks);
  if not ouf.Eof then Quit(unreadable, 'Extra information in the output')
end;

procedure Quit(verdict: TResult; const message: string);
const
  Openings: array [_OK.._Fail] of string = ('ok', 'wrong answer', 'wrong output format', 'FAIL');
begin
  if (verdict < _OK) or (verdict > _Fail) then Quit(_Fail, 'Unknown verdict ' + I2S(verdict));
  if verdict = _OK then ExpectEndOfOutput;
  Report(Openings[verdict], message, verdict)
end;

procedure QuitWithPC(const message: string; points: longint);
begin
  Report('partially correct (' + I2S(points) + ')', message, points)
end;

procedure StrictEof; begin blanksMayFollow := false end;
procedure DisablePE; begin unreadable := _WA end;
procedure EnablePE; begin unreadable := _PE end;

function IntToStr(number: int64): string; begin Str(number, Result) end;
function I2S(number: int64): string; begin Str(number, Result) end;
function IntToString(number: int64): string; begin Str(number, Result) end;
function CP2S(whole: extended): string; begin Str(whole:0:0, Result) end;
function R2S(number: extended): string; begin Str(number:0:6, Result) end;
function MP(const s: string): string; begin Result := MakePrintable(s) end;
function Min(a, b: longint): longint; begin if a < b then Result := a else Result := b end;
function Max(a, b: longint): longint; begin if a > b then Result := a else Result := b end;

function RussianEnding(number: int64; const one, two, five: string): string;
begin
  Result := five;
  if not (Abs(number) mod 100 in [11..14]) then
    case Abs(number) mod 10 of
      1: Result := one;
      2..4: Result := two
    end
end;

function MakePrintable(const s: string): string;
var
  c: char;
begin
  Result := '';
  for c in Copy(s, 1, 200) do
    if c < ' ' then Result := Result + '#' + I2S(Ord(c)) else Result := Result + c
end;

function StripLeftSpaces(const s: string): string;
var
  first: SizeInt;
begin
  first := 1;
  while (first <= Length(s)) and (s[first] in Blanks) do Inc(first);
  Result := Copy(s, first, Length(s))
end;

function StripRightSpaces(const s: string): string;
var
  last: SizeInt;
begin
  last := Length(s);
  while (last > 0) and (s[last] in Blanks) do Dec(last);
  Result := Copy(s, 1, last)
end;

function StripSpaces(const s: string): string;
begin
  Result := StripLeftSpaces(StripRightSpaces(s))
end;

constructor InStream.Init(const fileName: string; role: TMode);
var
  f: file;
  i: SizeInt;
begin
  name := fileName;
  mode := role;
  FileMode := 0;
  Assign(f, name);
  System.Reset(f, 1);
  if IOResult <> 0 then Quit(_Fail, 'Cannot open ' + name);
  SetLength(content, FileSize(f));
  BlockRead(f, Pointer(content)^, Length(content));
  System.Close(f);
  if IOResult <> 0 then Quit(_Fail, 'Cannot read ' + name);
  { Or an output could hide anything behind this character. }
  for i := 1 to Length(content) do
    if content[i] = EofChar then content[i] := ' ';
  Reset
end;

procedure InStream.MoveTo(place: SizeInt);
begin
  position := place;
  if position <= Length(content) then cur := content[position] else cur := EofChar
end;

procedure InStream.Reset; begin MoveTo(1); SavePosition end;
procedure InStream.Reopen; begin Reset end;
procedure InStream.Close; begin end;

procedure InStream.Quit(verdict: TResult; const message: string);
const
  Names: array [TMode] of string = ('input', 'output', 'answer');
begin
  if mode = _Output then testlib.Quit(verdict, message);
  testlib.Quit(_Fail, message + ' (in the ' + Names[mode] + ')')
end;

procedure InStream.Refuse(const expected, found: string);
begin
  Quit(unreadable, 'Expected ' + expected + ', found "' + MakePrintable(found) + '"')
end;

function InStream.CurChar: char; begin Result := cur end;
function InStream.NextChar: char; begin Result := cur; SkipChar end;
procedure InStream.SkipChar; begin if not Eof then MoveTo(position + 1) end;
procedure InStream.Skip(const chars: CharSet); begin while (cur in chars) and not Eof do SkipChar end;
function InStream.Eof: boolean; begin Result := cur = EofChar end;
function InStream.Eoln: boolean; begin Result := cur in EolnChar end;
function InStream.SeekEof: boolean; begin Skip(Blanks); Result := Eof end;
function InStream.SeekEoln: boolean; begin Skip(OnlyBlanks); Result := Eoln end;

procedure InStream.NextLine;
begin
  Skip(AllChars - CRs);
  if cur = #13 then SkipChar;
  if cur = #10 then SkipChar
end;

function InStream.ReadWord(const before, after: CharSet; mayBeEmpty: boolean): string;
var
  start: SizeInt;
begin
  Skip(before);
  if Eof and not (mayBeEmpty and (EofChar in after)) then UnexpectedEof;
  start := position;
  Skip(AllChars - after);
  if (position = start) and not mayBeEmpty then Refuse('a word', cur);
  Result := Copy(content, start, position - start)
end;

function InStream.ReadString: string;
begin
  Result := ReadWord([], LineAfter);
  NextLine
end;

function InStream.ReadInt64: int64;
var
  token: string;
  code: longint;
begin
  token := ReadWord(NumberBefore, NumberAfter, Reject_Empty);
  Val(token, Result, code);
  if code <> 0 then Refuse('an integer', token)
end;

function InStream.ReadOnlyInteger: longint;
var
  token: string;
  code: longint;
begin
  token := ReadWord([], AllChars - ['0'..'9', '-'], Reject_Empty);
  Val(token, Result, code);
  if code <> 0 then Refuse('an integer', token)
end;

function InStream.ReadIntegerRange(least, most: longint): longint;
var
  number: int64;
begin
  number := ReadInt64;
  if (number < least) or (number > most) then
    Refuse('an integer from ' + I2S(least) + ' to ' + I2S(most), I2S(number));
  Result := number
end;

function InStream.ReadLongint: longint; begin Result := GetIntR(Low(longint), High(longint)) end;
function InStream.ReadInteger: longint; begin Result := ReadLongint end;

function InStream.ReadReal: extended;
var
  token: string;
  code: longint;
begin
  token := ReadWord(NumberBefore, NumberAfter, Reject_Empty);
  Val(token, Result, code);
  if code <> 0 then Refuse('a number', token)
end;

procedure InStream.Assert(condition: boolean; const message: string);
begin
  if not condition then Quit(unreadable, message)
end;

procedure InStream.Test(condition: boolean);
begin
  if not condition then Quit(unreadable, 'Unexpected text at ' + GetPosPair)
end;

procedure InStream.UnexpectedEof; begin Quit(unreadable, 'Unexpected end of file') end;
procedure InStream.RequireEof; begin if not Eof then Refuse('the end of the file', cur) end;
procedure InStream.RequireNotEof; begin if Eof then UnexpectedEof end;
procedure InStream.NoNewLine; begin if Eoln then Refuse('more on this line', cur) end;

procedure InStream.RequireNewLine(eofWillDo: boolean);
begin
  SavePosition;
  if Eof and eofWillDo then Exit;
  RequireNotEof;
  if cur = #13 then SkipChar;
  if cur <> #10 then Refuse('the end of the line', cur);
  SkipChar
end;

procedure InStream.RequireString(const expected: string);
var
  found: string;
begin
  SavePosition;
  found := Copy(content, position, Length(expected));
  if found <> expected then Refuse('"' + expected + '"', found);
  MoveTo(position + Length(expected))
end;

function InStream.LineOf(place: SizeInt): longint;
var
  i: SizeInt;
begin
  Result := 1;
  for i := 1 to place - 1 do Inc(Result, Ord(content[i] = #10))
end;

function InStream.Describe(place: SizeInt): string;
var
  start: SizeInt;
begin
  start := place;
  while (start > 1) and (content[start - 1] <> #10) do Dec(start);
  Result := '(' + I2S(LineOf(place)) + ', ' + I2S(place - start + 1) + ')'
end;

procedure InStream.SavePosition; begin savedPosition := position end;
function InStream.GetLineCountStr: string; begin Result := I2S(LineOf(position)) end;
function InStream.GetPosPair: string; begin Result := Describe(position) end;
function InStream.GetSavedLineCountStr: string; begin Result := I2S(LineOf(savedPosition)) end;
function InStream.GetSavedPosPair: string; begin Result := Describe(savedPosition) end;

function InStream.GetInt: longint; begin Result := ReadInteger end;
function InStream.GetLong: longint; begin Result := ReadLongint end;
function InStream.GetIntR(least, most: longint): longint; begin Result := ReadIntegerRange(least, most) end;
function InStream.ROI: longint; begin Result := ReadOnlyInteger end;
function InStream.GetStr: string; begin Result := ReadString end;
procedure InStream.ReqEof; begin RequireEof end;
procedure InStream.ReqL(eofWillDo: boolean); begin RequireNewLine(eofWillDo) end;
procedure InStream.ReqStr(const expected: string); begin RequireString(expected) end;
procedure InStream.NoEoln; begin NoNewLine end;
procedure InStream.SP; begin SavePosition end;
function InStream.PP: string; begin Result := GetPosPair end;
function InStream.SPP: string; begin Result := GetSavedPosPair end;

initialization
  if ParamCount < 3 then Quit(_Fail, 'Usage: check INPUT OUTPUT ANSWER');
  inf.Init(ParamStr(1), _Input);
  ouf.Init(ParamStr(2), _Output);
  ans.Init(ParamStr(3), _Answer);
end.
