<case title="A breakpoint on a function's name stops once for each call">
  <stop at="squared" thread="3">
    <value of="side">
      <on hit="1" is="44"/>
      <on hit="2" is="20"/>
    </value>
  </stop>
  <stop at="stored" thread="3">
    <value of="third" is="1953"/>
    <value of="fourth" is="417"/>
  </stop>
  <breakpoint function="square" hits="2"/>
  <breakpoint function="shift" hits="3"/>
  <breakpoint function="apply" hits="1"/>
  <output is="status=0"/>
  <output is="result=2370"/>
</case>
