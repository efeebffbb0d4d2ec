<case title="Each instance of a generic lambda reads its parameter as its own type">
  <stop at="squared" thread="3">
    <value of="value">
      <on hit="1" is="-44"/>
      <on hit="2" is="44.5"/>
      <on hit="3" is="44000000"/>
    </value>
    <value of="product">
      <on hit="1" is="1936"/>
      <on hit="2" is="1980.25"/>
      <on hit="3" is="1936000000000000"/>
    </value>
    <locals is="product"/>
  </stop>
  <breakpoint at="squared" hits="3"/>
  <output is="status=0"/>
  <output is="result=9990"/>
</case>
