begin
  Halt(ParamCount * 2)
end.
