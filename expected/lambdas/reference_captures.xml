<case title="A capture by reference is the enclosing function's own variable">
  <stop at="recorded" thread="3">
    <value of="sample" is="23"/>
    <value of="total">
      <on thread="3" is="64"/>
      <on thread="31" is="92"/>
    </value>
    <value of="history" is="{5, 23, 7}"/>
    <value of="extremes" is="{low = -41, high = 64}"/>
    <value of="total" frame="1" is="64"/>
    <value of="history" frame="1" is="{5, 23, 7}"/>
    <value of="extremes" frame="1" is="{low = -41, high = 64}"/>
    <backtrace>
      <frame function="operator()" at="recorded"/>
      <frame function="gather" at="called"/>
    </backtrace>
  </stop>
  <output is="status=0"/>
  <output is="result=204"/>
</case>
