{ The loop of StringReplace, for text of either width. Where Searched has Sought, Old in S gives way to New. }

  Result := '';
  Count := 0;
  From := 1;
  repeat
    At := Pos(Sought, Searched, From);
    if At = 0 then
      Break;
    Result := Result + Copy(S, From, At - From) + New;
    From := At + Length(Old);
    Inc(Count);
  until not (rfReplaceAll in Flags);
  Result := Result + Copy(S, From, Length(S));
