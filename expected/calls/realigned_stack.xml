<case title="A function that realigns the stack for a local still leads back to its callers and their arrays">
  <stop at="loaded" thread="3">
    <backtrace>
      <frame function="load" at="loaded"/>
      <frame function="fetch" at="fetching"/>
      <frame function="gather" at="called"/>
    </backtrace>
    <value of="line.first" is="503"/>
    <value of="offsets" frame="1" is="{13, 23, 33}"/>
    <value of="steps" frame="2" is="{44, 82, 123}"/>
  </stop>
  <output is="status=0"/>
  <output is="result=563"/>
</case>
