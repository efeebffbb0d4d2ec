<case title="A mutable lambda's copies change while the originals do not">
  <stop at="advanced" thread="3">
    <value of="counter">
      <on hit="1" is="54"/>
      <on hit="2" is="254"/>
    </value>
    <value of="weight">
      <on hit="1" is="44"/>
      <on hit="2" is="88"/>
    </value>
    <value of="stride">
      <on hit="1" is="10"/>
      <on hit="2" is="200"/>
    </value>
    <value of="counter" frame="1" is="-44"/>
    <type of="stride" is="int"/>
  </stop>
  <output is="status=0"/>
  <output is="result=606"/>
</case>
