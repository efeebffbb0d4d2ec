<case title="Nested loops, and a later loop that reuses a counter's name, each keep their own">
  <stop at="nested" thread="3">
    <value of="row">
      <on hit="1" is="41"/>
      <on hit="2" is="41"/>
      <on hit="3" is="42"/>
    </value>
    <value of="column">
      <on hit="1" is="5"/>
      <on hit="2" is="6"/>
      <on hit="3" is="5"/>
    </value>
    <type of="row" is="int"/>
    <locals is="lane sum bonuses row column"/>
  </stop>
  <stop at="ranged" thread="3">
    <value of="row">
      <on hit="1" is="44"/>
      <on hit="2" is="123"/>
    </value>
    <type of="row" is="short"/>
    <locals is="lane sum bonuses row"/>
  </stop>
  <output is="status=0"/>
  <output is="result=1083"/>
</case>
