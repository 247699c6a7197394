{ What a stream or another file variable sends to standard output overtakes only the last of Output's 256-byte blocks. }
{$mode objfpc}{$H+}
uses Classes;
const
  Mark: array[0..6] of Char = '<block>';
var
  Stream: THandleStream;
  Raw: file;
  Other: Text;
begin
  Stream := THandleStream.Create(StdOutputHandle);
  WriteLn(StringOfChar('a', 300));
  Stream.WriteBuffer(PChar('<stream>')^, 8);
  Stream.Free;
  WriteLn(StringOfChar('b', 300));
  Assign(Raw, '');
  Rewrite(Raw, 1);
  BlockWrite(Raw, Mark, SizeOf(Mark));
  WriteLn(StringOfChar('c', 300));
  Assign(Other, '');
  Rewrite(Other);
  Write(Other, '<text>');
  Flush(Other);
end.
