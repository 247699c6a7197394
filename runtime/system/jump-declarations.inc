{ SetJmp is part of the compiler. }

type
  { fpc's fields, of which only two are used: rsp for the address of a landing's marker, and rip for a site in it. }
  jmp_buf = record
    rbx, rbp, r12, r13, r14, r15, rsp, rip: QWord;
  end;
  PJmp_buf = ^jmp_buf;

procedure LongJmp(var Buffer: jmp_buf; Value: LongInt);
