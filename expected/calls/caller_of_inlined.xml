<case title="A kernel's arrays can be read from a stop in code that was inlined into the function that it calls">
  <stop at="picked" thread="3">
    <backtrace>
      <frame function="pick" at="picked"/>
      <frame function="fetch" at="inlined"/>
      <frame function="gather" at="called"/>
    </backtrace>
    <value of="steps" frame="2" is="{44, 82, 123}"/>
  </stop>
  <stop at="fetched" thread="3">
    <backtrace>
      <frame function="fetch" at="fetched"/>
      <frame function="gather" at="called"/>
    </backtrace>
    <value of="steps" frame="1" is="{44, 82, 123}"/>
  </stop>
  <output is="status=0"/>
  <output is="result=850"/>
</case>
