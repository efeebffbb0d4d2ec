<case title="A device function in a static library can be debugged">
  <build flags="-rdc=true">
    <source file="static_library/polynomial.cu" into="static"/>
  </build>
  <stop at="squared" thread="3">
    <backtrace>
      <frame function="evaluate" at="squared"/>
      <frame function="tabulate" at="called"/>
    </backtrace>
    <value of="x" is="10"/>
    <value of="square" is="100"/>
    <value of="coefficients" is="{7, 5, 2}"/>
    <value of="point" frame="1" is="10"/>
    <steps>
      <next to="summed"><value of="linear" is="57"/></next>
      <finish to="called stored"/>
    </steps>
  </stop>
  <output is="status=0"/>
  <output is="result=267"/>
</case>
