{ The heap. A command gives a slot a block of a size, or with 0 none. The answer is the address and room of the new
  block, how many bytes of the old one were found intact, and how many zeros a Zeroed one starts with. }

procedure Blocks;
var
  Slots: array[0..31] of record
    Data: PByte;
    Size, Stamp: LongInt;
  end;
  Command: (Fresh, Zeroed, Resized);
  Slot, Wanted, Kept, Zeros, Commands, I: LongInt;

  function Intact(Limit: LongInt): LongInt;
  begin
    Result := 0;
    with Slots[Slot] do
      while (Result < Limit) and (Result < Size) and (Data[Result] = (Stamp + Result) mod 251) do
        Inc(Result);
  end;

begin
  FillChar(Slots, SizeOf(Slots), 0);
  Commands := 0;
  while not Eof do
  begin
    ReadLn(Command, Slot, Wanted);
    Inc(Commands);
    with Slots[Slot] do
    begin
      if Command = Resized then
      begin
        ReallocMem(Data, Wanted);
        Kept := Intact(Wanted);
      end
      else
      begin
        Kept := Intact(Size);
        FreeMem(Data);
        Data := nil;
        if (Wanted > 0) and (Command = Fresh) then
          Data := GetMem(Wanted)
        else if Wanted > 0 then
          Data := AllocMem(Wanted);
      end;
      Size := Wanted;
      Stamp := Commands;
      Zeros := 0;
      while (Command = Zeroed) and (Zeros < Size) and (Data[Zeros] = 0) do
        Inc(Zeros);
      for I := 0 to Size - 1 do
        Data[I] := (Stamp + I) mod 251;
      if Data = nil then
        Write('0 0')
      else
        Write(PtrUInt(Data), ' ', MemSize(Data));
      WriteLn(' ', Kept, ' ', Zeros);
    end;
  end;
end;
