program typed_files;
{ Read and Write on a typed file, and the same bytes as an untyped one. }
type TItem = record id: Word; name: string[5]; end;
var items: file of TItem; numbers: file of LongInt; raw: file; item: TItem; a, b: LongInt; bytes: array[0..7] of Byte;
begin
  Assign(items, 'items.tmp'); Rewrite(items);
  for a := 1 to 3 do begin item.id := a; item.name := 'n' + Chr(48 + a); Write(items, item) end;
  Reset(items); Seek(items, 1); Read(items, item);
  WriteLn(item.id, item.name, ' ', FileSize(items), ' ', FilePos(items), ' ', Eof(items));
  Close(items); Erase(items);
  Assign(numbers, 'numbers.tmp'); Rewrite(numbers); Write(numbers, 258, 7); Reset(numbers); Read(numbers, a, b); Close(numbers);
  Assign(raw, 'numbers.tmp'); Reset(raw, 1); BlockRead(raw, bytes, 8); Close(raw); Erase(raw);
  WriteLn(a, ' ', b, ' ', bytes[0], bytes[1], bytes[4]);
  {$I-} Reset(numbers); {$I+}
  WriteLn(IOResult);
end.
