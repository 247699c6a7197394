IMPLEMENTATION MODULE Stack;
FROM Storage IMPORT ALLOCATE;
TYPE T = POINTER TO Node; Node = RECORD value: INTEGER; next: T END;
PROCEDURE Push(VAR s: T; n: INTEGER);
VAR node: T;
BEGIN
  NEW(node);
  node^.value := n; node^.next := s;
  s := node; INC(pushes)
END Push;
END Stack.
