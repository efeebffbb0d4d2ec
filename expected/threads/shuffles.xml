<case title="Each lane shows the value that a shuffle brought it">
  <stop at="traded" thread="3">
    <value of="own" is="50"/>
    <value of="broadcast">
      <on thread="3" is="68"/>
      <on thread="31" is="68"/>
    </value>
    <value of="from_below">
      <on thread="1" is="44"/>
      <on thread="3" is="44"/>
    </value>
    <value of="from_above">
      <on thread="3" is="62"/>
      <on thread="14" is="83"/>
      <on thread="17" is="104"/>
    </value>
    <value of="partner">
      <on thread="2" is="25.0"/>
      <on thread="3" is="23.5"/>
    </value>
    <lanes active="0-31"/>
  </stop>
  <output is="status=0"/>
  <output is="result=247"/>
</case>
