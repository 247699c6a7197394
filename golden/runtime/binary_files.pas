{ expect: exit=100 }
program BinaryFiles;
{ Typed and untyped files, and that reading past the end stops a program that checks I/O. }
{$mode objfpc}{$H+}
var
  Numbers: file of LongInt;
  Raw: file;
  Bytes: array[0..63] of Byte;
  I, N, Done: LongInt;
begin
  Assign(Numbers, 'squares.bin');
  Rewrite(Numbers);
  for I := 0 to 9 do
    Write(Numbers, I * I);
  Seek(Numbers, 7);
  Read(Numbers, N);
  Truncate(Numbers);
  WriteLn(N, ' ', FilePos(Numbers), ' ', FileSize(Numbers), ' ', Eof(Numbers));
  Close(Numbers);

  Assign(Raw, 'squares.bin');
  Reset(Raw, 12);
  BlockRead(Raw, Bytes, 5, Done);
  WriteLn(Done, ' ', Bytes[12], ' ', FileSize(Raw));
  Seek(Raw, 0);
  BlockWrite(Raw, Bytes[12], 1);
  Close(Raw);

  FileMode := 0;
  Reset(Numbers);
  {$I-}
  Write(Numbers, N);
  N := IOResult;
  {$I+}
  WriteLn('read only: ', N);
  repeat
    Read(Numbers, N);
    Write(N, ' ');
  until False;
end.
