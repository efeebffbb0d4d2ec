<case title="After an assignment, a local shows its new value, even if the program never reads that">
  <stop at="stored" thread="3">
    <value of="doubled" is="88"/>
    <value of="count" is="144"/>
  </stop>
  <output is="status=0"/>
  <output is="result=129"/>
</case>
