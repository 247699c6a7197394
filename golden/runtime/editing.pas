program Editing;
{ Strings and arrays that are edited with themselves as the source, whether shared or not. }
{$mode objfpc}{$H+}{$modeswitch arrayoperators}
var
  S, Kept: string;
  Short: string[7];
  Words, Before: array of string;

procedure Show;
var
  Item: string;
begin
  for Item in Words do
    Write(Item, ' ');
  WriteLn('(', Length(Words), ')');
end;

begin
  S := StringOfChar('a', 5) + 'bcdefg';
  S := S + S;
  Insert(S, S, 3);
  Kept := S;
  Delete(S, 4, 35);
  WriteLn(S, ' ', Kept);
  SetString(S, PChar(Kept) + 6, 4);
  WriteLn(S, ' ', UpCase(S));
  Short := 'xyz';
  Short := Short + Short;
  Insert(Short, Short, 2);
  WriteLn(Short);
  Words := [S, S + '1', S + '2'];
  Before := Words;
  Insert(Before, Words, 1);
  Show;
  Delete(Words, 2, 3);
  Show;
  Words := Words + Copy(Before, -1, 2);
  Show;
  SetLength(Words, 1);
  SetLength(Words, 2);
  Show;
end.
