// A segment First-Last cuts off the vertices between its ends, and there it borders one triangle,
// First-Apex-Last. Give that triangle's two other sides different colours, then treat each of them
// in the same way. Starting from the side 1-N, this meets every segment once.
// Time and memory: O(N^2).
program Triangles;

const
  MaxVertices = 100;
  Blue = 1;
  Red = 2;

type
  TDrawing = record
    Vertices: Integer;
    Joined: array[1..MaxVertices, 1..MaxVertices] of Boolean;
  end;

function ReadDrawing: TDrawing;
var
  I, OneEnd, OtherEnd: Integer;
begin
  Result := Default(TDrawing);
  Read(Result.Vertices);
  for I := 1 to Result.Vertices - 1 do
    Result.Joined[I, I + 1] := True;
  for I := 1 to Result.Vertices - 3 do
  begin
    Read(OneEnd, OtherEnd);
    Result.Joined[OneEnd, OtherEnd] := True;
    Result.Joined[OtherEnd, OneEnd] := True;
  end;
end;

function ApexBetween(const Drawing: TDrawing; First, Last: Integer): Integer;
begin
  Result := First + 1;
  while not (Drawing.Joined[First, Result] and Drawing.Joined[Result, Last]) do
    Inc(Result);
end;

// Prints the segment, then all that it cuts off.
procedure Paint(const Drawing: TDrawing; First, Last, Colour: Integer);
var
  Apex: Integer;
begin
  WriteLn(First, ' ', Last, ' ', Colour);
  if Last - First > 1 then
  begin
    Apex := ApexBetween(Drawing, First, Last);
    Paint(Drawing, First, Apex, Blue);
    Paint(Drawing, Apex, Last, Red);
  end;
end;

var
  Drawing: TDrawing;
begin
  Drawing := ReadDrawing;
  Paint(Drawing, 1, Drawing.Vertices, Blue);
end.
