// The answer has at most 5000 cells, but the longer of the two lists may have up to 10000.
var
  row, col: array[0..1, 1..5000] of longint;
  count: array[0..1] of longint;
  n, m, i, j, k: longint;
  s: string;
begin
  readln(n, m);
  for i := 1 to n do
  begin
    readln(s);
    for j := 1 to m do
    begin
      k := (i + j + ord(s[j] = 'W')) mod 2;
      inc(count[k]);
      row[k, count[k]] := i;
      col[k, count[k]] := j;
    end;
  end;
  if count[0] <= count[1] then k := 0 else k := 1;
  writeln(count[k]);
  for i := 1 to count[k] do writeln(row[k, i], ' ', col[k, i]);
end.
