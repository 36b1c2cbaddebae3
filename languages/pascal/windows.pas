{ Stands in for what olympiad programs take from Delphi's unit: a clock, and console colours, which
  do nothing. }
unit windows;

interface

type
  Bool = longbool;

const
  STD_INPUT_HANDLE = -10; STD_OUTPUT_HANDLE = -11; STD_ERROR_HANDLE = -12;
  FOREGROUND_BLUE = 1; FOREGROUND_GREEN = 2; FOREGROUND_RED = 4; FOREGROUND_INTENSITY = 8;

function GetStdHandle(which: longint): THandle;
function SetConsoleTextAttribute(console: THandle; attributes: word): Bool;
function GetTickCount: dword;

implementation

uses linux, unixtype;

function GetStdHandle(which: longint): THandle;
begin
  GetStdHandle := STD_INPUT_HANDLE - which
end;

function SetConsoleTextAttribute(console: THandle; attributes: word): Bool;
begin
  SetConsoleTextAttribute := true
end;

function GetTickCount: dword;
var
  now: timespec;
begin
  clock_gettime(CLOCK_MONOTONIC, @now);
  GetTickCount := dword(now.tv_sec * 1000 + now.tv_nsec div 1000000)
end;

end.
