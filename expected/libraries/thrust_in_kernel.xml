<case title="Thrust's sequential algorithms leave readable results, and a functor that they call can be stopped in">
  <stop at="applied" thread="3">
    <value of="value">
      <on hit="1" is="30"/>
      <on hit="2" is="-20"/>
      <on hit="3" is="10"/>
    </value>
    <value of="this->amount" is="44"/>
  </stop>
  <stop at="stored" thread="3">
    <value of="shifted">
      <on thread="3" is="{74, 24, 54}"/>
      <on thread="31" is="{102, 52, 82}"/>
    </value>
    <value of="values" is="{30, -20, 10}"/>
    <pointee of="extremes.first" is="24"/>
    <pointee of="extremes.second" is="74"/>
  </stop>
  <output is="status=0"/>
  <output is="result=1860"/>
</case>
