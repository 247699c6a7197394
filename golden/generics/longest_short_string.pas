{ string[255] is ShortString itself, so the two give one specialisation and have one description. }
{$mode objfpc}
uses TypInfo;
type
  TLongest = string[255];
  TOwn = type string[255];
  generic TCounted<T> = class class var Count: Integer; end;
  TOfLongest = specialize TCounted<TLongest>;
  TOfShort = specialize TCounted<ShortString>;
  TOfOwn = specialize TCounted<TOwn>;
begin
  TOfLongest.Count := 1;
  TOfShort.Count := 2;
  TOfOwn.Count := 3;
  WriteLn(TOfLongest.Count, ' ', TOfShort.Count, ' ', TOfOwn.Count);
  WriteLn(PTypeInfo(TypeInfo(TLongest))^.Name, ' ', PTypeInfo(TypeInfo(TOwn))^.Name);
end.
