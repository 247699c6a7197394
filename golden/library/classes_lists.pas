program ClassesLists;
{$mode objfpc}{$H+}
uses SysUtils, Classes;
function Descending(a, b: Pointer): LongInt; begin Result := PtrInt(b) - PtrInt(a) end;
function ByLength(list: TStringList; a, b: LongInt): LongInt; begin Result := Length(list[a]) - Length(list[b]) end;
procedure Show(list: TStrings);
var s: string;
begin
  for s in list do Write('[', s, ']');
  WriteLn(' ', list.Count, ' ', list.CommaText);
end;
var list: TList; words, other: TStringList; p: Pointer; n: LongInt;
begin
  list := TList.Create;
  for n := 1 to 9 do list.Add(Pointer(PtrInt(n * 7 mod 10)));
  list.Insert(2, nil); list.Delete(0); list.Move(0, 3); list.Exchange(1, 2); list.Pack;
  for p in list do Write(PtrInt(p));
  list.Sort(@Descending);
  WriteLn(' ', PtrInt(list.First), PtrInt(list.Last), list.IndexOf(Pointer(5)), list.Remove(Pointer(9)), list.Count);
  try list[20] := nil except on e: EListError do WriteLn(e.Message) end;
  list.Free;

  words := TStringList.Create;
  words.CommaText := 'pear, "fig tree" Apple,,"say ""no""",'; Show(words);
  words.Text := 'plum'#13#10'Damson'#10#10'fig'#13'quinces'#10; Show(words);
  words.Sort; Show(words);
  words.CustomSort(@ByLength); Show(words);
  WriteLn(words.IndexOf('PLUM'), ' ', words.IndexOf('lime'));
  words.Sorted := True;
  WriteLn(words.Add('FIG'), ' ', words.Add('lime'), ' ', words.Find('m', n), n); Show(words);
  words.Duplicates := dupError;
  try words.Add('Lime') except on e: EStringListError do WriteLn(e.Message) end;
  try words.Insert(0, 'z') except on e: EStringListError do WriteLn(e.Message) end;
  try WriteLn(words[-1]) except on e: EStringListError do WriteLn(e.Message) end;

  other := TStringList.Create;
  other.Delimiter := ';'; other.StrictDelimiter := True;
  other.DelimitedText := 'size=3 m; colour=red;"a;b";plain'; Show(other);
  other.Values['SIZE'] := '4'; other.Values['new'] := 'x=y';
  WriteLn(other.DelimitedText, ' ', other.Values['new'], ' ', other.Names[1], '|', other.Names[3], '|', other.ValueFromIndex[3], other.IndexOfName('plain'));
  other.OwnsObjects := True; other.AddObject('owned', TObject.Create);
  other.SaveToFile('list.txt'); other.Clear;
  other.LoadFromFile('list.txt'); DeleteFile('list.txt');
  other.AddStrings(words); other.Move(0, 2); Write(other.Text);
  try other.LoadFromFile('list.txt') except on e: EFOpenError do WriteLn(e.Message) end;
  other.Free; words.Free;
end.
