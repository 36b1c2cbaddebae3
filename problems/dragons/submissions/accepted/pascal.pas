{ The battle is Nim with a heap for each dragon. A position is lost exactly when the XOR of all
  head counts is zero, so a winning move is one that makes it zero. Equal heaps cancel in pairs,
  which leaves only the parities of N and M. Time and memory: O(1).
  Reads input.txt and writes output.txt. }
program Dragons;

type
  THeads = 2..3;
  TFlock = array[THeads] of Integer; { how many dragons have that many heads }

function NimSum(const Flock: TFlock): Integer;
begin
  NimSum := (Flock[2] mod 2 * 2) xor (Flock[3] mod 2 * 3);
end;

{ How many heads to cut off a dragon of this kind in order to win; 0 if no such move wins. }
function WinningCut(const Flock: TFlock; Heads: THeads): Integer;
var
  HeadsLeft: Integer;
begin
  HeadsLeft := Heads xor NimSum(Flock);
  if (Flock[Heads] > 0) and (HeadsLeft < Heads) then
    WinningCut := Heads - HeadsLeft
  else
    WinningCut := 0;
end;

procedure WriteWinningMoves(const Flock: TFlock);
var
  Heads: THeads;
  Count: Integer;
begin
  Count := 0;
  for Heads := Low(THeads) to High(THeads) do
    if WinningCut(Flock, Heads) > 0 then
      Inc(Count);
  WriteLn(Count);
  for Heads := Low(THeads) to High(THeads) do
    if WinningCut(Flock, Heads) > 0 then
      WriteLn(Heads, ' ', WinningCut(Flock, Heads));
end;

var
  Flock: TFlock;
begin
  Assign(Input, 'input.txt');
  Reset(Input);
  Read(Flock[2], Flock[3]);
  Close(Input);

  Assign(Output, 'output.txt');
  Rewrite(Output);
  if NimSum(Flock) = 0 then
    WriteLn(2)
  else
  begin
    WriteLn(1);
    WriteWinningMoves(Flock);
  end;
  Close(Output);
end.
