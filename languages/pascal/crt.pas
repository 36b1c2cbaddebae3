{ Stands in for the console unit that pupils add by habit. The real one takes over standard output
  and breaks lines at column 80, even inside a number. A judge has no screen and no keyboard, so
  these do nothing. }
unit crt;

interface

const
  Black = 0; Blue = 1; Green = 2; Cyan = 3; Red = 4; Magenta = 5; Brown = 6; LightGray = 7;
  DarkGray = 8; LightBlue = 9; LightGreen = 10; LightCyan = 11; LightRed = 12; LightMagenta = 13;
  Yellow = 14; White = 15;

procedure ClrScr;
procedure ClrEol;
procedure GotoXY(x, y: longint);
procedure TextColor(colour: longint);
procedure TextBackground(colour: longint);
procedure Delay(milliseconds: longint);
function KeyPressed: boolean;
function ReadKey: char;

implementation

procedure ClrScr; begin end;
procedure ClrEol; begin end;
procedure GotoXY(x, y: longint); begin end;
procedure TextColor(colour: longint); begin end;
procedure TextBackground(colour: longint); begin end;
procedure Delay(milliseconds: longint); begin end;
function KeyPressed: boolean; begin KeyPressed := true end;
function ReadKey: char; begin ReadKey := #13 end;

end.
